import { parameterConfigurationsQuery, parametersQuery } from '@tern/shared/api';
import type { ObsDatasetSummary } from '@tern/shared/contract';
import { formatTime, seasonStart } from '@tern/shared/domain';
import { bus, useClock, usePreferences, useQuery } from '@tern/shared/runtime';
import { Button, Flex, Text, chakra } from '@tern/shared/ui';
import { InfoTip } from '@tern/shared/ui/info-tip';
import { Download, FileSpreadsheet } from 'lucide-react';
import type { ReactElement } from 'react';
import { csvAddress, excludedParameters } from './addresses';
import { WayCard } from './way-card';

function Excluded({ names }: { names: string[] }): ReactElement {
  if (names.length === 0) {
    return (
      <Text textStyle="caption" color="muted">
        No public parameter is excluded.
      </Text>
    );
  }

  return (
    <Flex alignItems="center" textStyle="caption" color="muted">
      {names.length === 1 ? '1 parameter is' : `${names.length} parameters are`} excluded
      <InfoTip label="Excluded parameters">{names.join(', ')}</InfoTip>
    </Flex>
  );
}

export function CsvCard({ summary }: { summary: ObsDatasetSummary }): ReactElement {
  const { obs_dataset_id, last_updated, org_platform_id: platform } = summary;
  const preferences = usePreferences();
  const startDate = seasonStart(useClock().nowSeconds);
  const { data: configurations = [] } = useQuery(parameterConfigurationsQuery());
  const { data: parameters } = useQuery(
    parametersQuery(summary.obs_dataset_platform_assignment.platform_id),
  );

  const start = Date.parse(startDate) / 1000;
  const since = formatTime(start, 'UTC', 'date');
  const hasSeason = last_updated !== null && last_updated >= start;
  const text = hasSeason
    ? `Every reading since ${since}, in your units, with UTC times and quality flags.`
    : `This platform has sent no readings since the season began on ${since}.`;

  const button = (label: string, from?: string): ReactElement => (
    <Button asChild variant={from || !hasSeason ? 'primary' : 'outline'}>
      <chakra.a
        href={csvAddress(obs_dataset_id, preferences, configurations, from)}
        download
        onClick={() => bus.emit('analytics:event', { name: 'download', properties: { platform } })}
      >
        <Download size={16} /> {label}
      </chakra.a>
    </Button>
  );

  return (
    <WayCard icon={FileSpreadsheet} title="CSV file" text={text}>
      {parameters && <Excluded names={excludedParameters(parameters, configurations)} />}
      {hasSeason && button("This season's data", startDate)}
      {last_updated !== null && button('All seasons')}
    </WayCard>
  );
}
