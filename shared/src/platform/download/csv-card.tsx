import { parameterConfigurationsQuery, parametersQuery } from '@tern/shared/api';
import type { ObsDatasetSummary } from '@tern/shared/contract';
import { formatTime, seasonStart } from '@tern/shared/domain';
import { useClock, usePreferences, useQuery } from '@tern/shared/runtime';
import { Flex } from '@tern/shared/ui';
import { InfoTip } from '@tern/shared/ui/info-tip';
import { FileSpreadsheet } from 'lucide-react';
import type { ReactElement } from 'react';
import { excludedParameters, unitParams } from './addresses';
import { CsvButton } from './csv-button';
import { WayCard } from './way-card';

function Excluded({ names }: { names: string[] }): ReactElement | null {
  if (names.length === 0) return null;

  return (
    <Flex alignItems="center" textStyle="caption" color="muted">
      {names.length === 1 ? '1 parameter is' : `${names.length} parameters are`} excluded
      <InfoTip label="Excluded parameters">{names.join(', ')}</InfoTip>
    </Flex>
  );
}

export function CsvCard({ summary }: { summary: ObsDatasetSummary }): ReactElement {
  const { last_updated } = summary;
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

  const units = unitParams(preferences, configurations);

  return (
    <WayCard icon={FileSpreadsheet} title="CSV file" text={text}>
      {parameters && summary.is_public && (
        <Excluded names={excludedParameters(parameters, configurations)} />
      )}
      {hasSeason && (
        <CsvButton
          summary={summary}
          params={{ startDate, ...units }}
          isPrimary
          label="This season's data"
        />
      )}
      {last_updated !== null && (
        <CsvButton summary={summary} params={units} isPrimary={!hasSeason} label="All seasons" />
      )}
    </WayCard>
  );
}
