import { iceReportPageQuery, iceReportsCsvUrl, removeIceReport } from '@tern/shared/api';
import type { IceReport } from '@tern/shared/contract';
import { icePlace } from '@tern/shared/domain';
import { useQuery, useQueryClient } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Stack, notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { Download, Snowflake } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Loaded } from '../admin/parts/loaded';
import { Rows } from '../admin/parts/rows';
import { SectionHead } from '../admin/parts/section-head';
import { ReportRow } from './report-row';

/** Every report that stands, the latest submission first. */
export function IceAdmin(): ReactElement {
  const client = useQueryClient();
  const section = useRef<HTMLDivElement>(null);
  // The id at which each page after the first begins, up to the one shown.
  const [starts, setStarts] = useState<number[]>([]);
  const [doomed, setDoomed] = useState<IceReport>();
  const call = useQuery(iceReportPageQuery(starts.at(-1)));
  const next = call.data?.next;

  const turnTo = (pages: number[]): void => {
    setStarts(pages);
    section.current?.focus();
  };

  const remove = async ({ ice_report_id: id }: IceReport): Promise<void> => {
    await removeIceReport(client, id);
    notify.success(`Report ${id} was removed.`);
  };

  return (
    <Stack ref={section} tabIndex={-1} outline="none" gap={3}>
      <SectionHead
        title="Ice Reports"
        hint="Volunteers’ reports are public as soon as they are submitted."
      >
        <Button asChild>
          <a href={iceReportsCsvUrl()} download>
            <Download size={16} /> Download CSV
          </a>
        </Button>
      </SectionHead>

      <Loaded name="The ice reports" call={call}>
        {({ reports }) =>
          reports.length === 0 ? (
            <EmptyState
              layerStyle="card"
              icon={<Snowflake />}
              title={starts.length > 0 ? 'No earlier ice reports' : 'No ice reports'}
            />
          ) : (
            <Rows aria-label="Ice reports">
              {reports.map((report) => (
                <ReportRow key={report.ice_report_id} report={report} onRemove={setDoomed} />
              ))}
            </Rows>
          )
        }
      </Loaded>

      <Flex gap={2} justifyContent="flex-end">
        {starts.length > 0 && <Button onClick={() => turnTo(starts.slice(0, -1))}>Later</Button>}
        {next && <Button onClick={() => turnTo([...starts, next])}>Earlier</Button>}
      </Flex>

      {doomed && (
        <ConfirmDialog
          title={`Remove report ${doomed.ice_report_id}?`}
          confirmLabel="Remove report"
          isDestructive
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
          finalFocus={() => section.current}
        >
          {icePlace(doomed)}. It leaves the map and the download for good.
        </ConfirmDialog>
      )}
    </Stack>
  );
}
