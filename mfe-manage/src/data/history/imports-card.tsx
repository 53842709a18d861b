import { importsQuery } from '@tern/shared/api';
import type { ImportRecord } from '@tern/shared/contract';
import { keepPreviousData, useQuery } from '@tern/shared/runtime';
import { Box, Button, ErrorState, Flex, Loading, Text } from '@tern/shared/ui';
import { useRef, useState, type ReactElement } from 'react';
import { Card } from '../../console/card';
import { ImportRow } from './import-row';
import { ReportDialog } from './report-dialog';
import { UndoDialog } from './undo-dialog';

const PAGE_SIZE = 10;
const BUSY_REFETCH_MS = 2000;

const isBusy = ({ state }: ImportRecord): boolean => state === 'running' || state === 'undoing';

export interface ImportsCardProps {
  obsDatasetId: number;
  canUndo: boolean;
}

export function ImportsCard({ obsDatasetId, canUndo }: ImportsCardProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  /** The last import of each newer page. */
  const [passed, setPassed] = useState<number[]>([]);
  const [reported, setReported] = useState<ImportRecord>();
  const [undoing, setUndoing] = useState<ImportRecord>();
  const { data, error, isPending, refetch } = useQuery({
    ...importsQuery(obsDatasetId, passed.at(-1)),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.some(isBusy) ? BUSY_REFETCH_MS : false),
  });
  const shown = data?.slice(0, PAGE_SIZE) ?? [];
  const lastId = data && data.length > PAGE_SIZE ? shown.at(-1)?.import_id : undefined;

  const turn = (next: number[]): void => {
    setPassed(next);
    heading.current?.focus();
  };

  return (
    <Card title="Past Imports" hint="Any of them can be undone, in any order." headingRef={heading}>
      {isPending && <Loading />}
      {error && (
        <ErrorState
          title="The imports could not be loaded"
          error={error}
          onRetry={() => void refetch()}
        />
      )}
      {data?.length === 0 && (
        <Text textStyle="small" color="muted">
          No file has been imported yet.
        </Text>
      )}
      {shown.length > 0 && (
        <Box as="ul" mb={-2.5}>
          {shown.map((record) => (
            <ImportRow
              key={record.import_id}
              record={record}
              onReport={() => setReported(record)}
              onUndo={canUndo ? () => setUndoing(record) : undefined}
            />
          ))}
        </Box>
      )}
      {(passed.length > 0 || lastId !== undefined) && (
        <Flex gap={2} justifyContent="flex-end">
          {passed.length > 0 && <Button onClick={() => turn(passed.slice(0, -1))}>Newer</Button>}
          {lastId !== undefined && <Button onClick={() => turn([...passed, lastId])}>Older</Button>}
        </Flex>
      )}

      {reported && (
        <ReportDialog
          obsDatasetId={obsDatasetId}
          record={reported}
          onClose={() => setReported(undefined)}
        />
      )}
      {undoing && (
        <UndoDialog
          obsDatasetId={obsDatasetId}
          record={undoing}
          finalFocus={() => heading.current}
          onClose={() => setUndoing(undefined)}
        />
      )}
    </Card>
  );
}
