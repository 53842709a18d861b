import { iceReportsCsvUrl } from '@tern/shared/api';
import type { RecentIceReports } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import type { UseQueryResult } from '@tern/shared/runtime';
import { Button, Flex, Link, Text, chakra } from '@tern/shared/ui';
import { Download, Plus } from 'lucide-react';
import type { ReactElement } from 'react';

const ACTION = {
  variant: 'ghost',
  color: 'primary',
  px: 2,
  gap: 1.5,
  h: { base: 'touch', md: 8 },
} as const;

export interface IcePanelProps {
  result: UseQueryResult<RecentIceReports>;
  inView: number;
}

function summarize({ reports, days, has_more }: RecentIceReports, inView: number): string {
  const span = days === 1 ? 'the last day' : `the last ${days} days`;
  const count = `${reports.length}${reports[0]?.simulated ? ' simulated' : ''}`;

  if (reports.length === 0) return `No reports in ${span}.`;
  if (has_more) return `The newest ${count} reports of ${span}, ${inView} in view.`;
  return `${count} ${reports.length === 1 ? 'report' : 'reports'} in ${span}, ${inView} in view.`;
}

export function IcePanel({ result, inView }: IcePanelProps): ReactElement {
  const { data, error, refetch } = result;
  const failure = `The reports could not be ${data ? 'refreshed' : 'loaded'}.`;

  return (
    <chakra.section
      aria-label="Volunteer ice reports"
      layerStyle="floating"
      px={3.5}
      pt={2.5}
      pb={{ md: 1.5 }}
      minH={0}
      overflowY="auto"
    >
      <chakra.h2 textStyle={{ base: 'label', md: 'cardTitle' }}>Volunteer ice reports</chakra.h2>
      <Text role="status" mt={{ md: 1 }} textStyle="caption" color={error ? 'fail' : 'muted'}>
        {error ? failure : data ? summarize(data, inView) : 'Loading...'}
      </Text>
      <Text textStyle="caption" fontWeight={600} color="suspectInk">
        A report does not mean that the ice is safe.
      </Text>

      <Flex mx={-2} mt={{ md: 1 }} flexWrap="wrap">
        {error && (
          <Button {...ACTION} aria-label="Retry the ice reports" onClick={() => void refetch()}>
            Retry
          </Button>
        )}
        <Button asChild {...ACTION}>
          <Link variant="plain" to={links.addIceReport()}>
            <Plus size={16} /> Add a report
          </Link>
        </Button>
        <Button asChild {...ACTION}>
          <a href={iceReportsCsvUrl()} download>
            <Download size={16} /> Download CSV
          </a>
        </Button>
      </Flex>
    </chakra.section>
  );
}
