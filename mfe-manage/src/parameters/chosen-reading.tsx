import { seriesQuery } from '@tern/shared/api';
import { FLAG, formatMoment, toIsoTime, type Flag } from '@tern/shared/domain';
import { pickSeries } from '@tern/shared/platform';
import { keepPreviousData, usePreferences, useQuery } from '@tern/shared/runtime';
import { ErrorState, Flex, Loading, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { FlagLabel } from '../console/flag-label';
import { SensorValue } from '../console/sensor-value';
import type { SensorProps } from './sensor-props';

const EFFECTS: Record<Flag, string> = {
  [FLAG.pass]: 'It passed each test that could judge it.',
  [FLAG.notEvaluated]: 'No test applies to it. It is shown as it came.',
  [FLAG.suspect]: 'It is shown and can fire alerts, marked as unconfirmed.',
  [FLAG.fail]: 'It is shown only with its flag, and is left out of markers, summaries and alerts.',
  [FLAG.missing]: 'There is no reading at this time.',
};

export function ChosenReading({
  platform,
  sensor,
  state,
  at,
}: SensorProps & { at: number }): ReactElement {
  const { parameter_id: parameterId } = sensor.parameter;
  const { timeZone } = usePreferences();
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...seriesQuery({
      obsDatasetIds: [platform.obs_dataset_id],
      parameterIds: [parameterId],
      startDate: toIsoTime(at),
      endDate: toIsoTime(at),
      collectionStatus: state.collectionStatus,
    }),
    placeholderData: keepPreviousData,
  });

  if (!data && error)
    return <ErrorState title="The reading could not be loaded" error={error} onRetry={refetch} />;
  if (!data) return <Loading />;

  const [point] = pickSeries(data, parameterId).points;
  const flag = point?.flag ?? FLAG.missing;

  return (
    <Stack
      role="status"
      aria-label="Chosen reading"
      aria-busy={isPlaceholderData}
      gap={0.5}
      px={3}
      py={2.5}
      bg="paper"
      borderRadius="control"
    >
      <Text textStyle="caption" color="muted">
        {formatMoment(point ?? { timestamp: at }, timeZone)}
      </Text>
      <Flex alignItems="center" justifyContent="space-between" columnGap={3} flexWrap="wrap">
        {point && (
          <SensorValue {...point} unit={sensor.unit} configuration={sensor.configuration} />
        )}
        <FlagLabel flag={flag} />
      </Flex>
      <Text textStyle="caption">{EFFECTS[flag]}</Text>
    </Stack>
  );
}
