import {
  PeriodPicker,
  TimeSeriesChart,
  useSeriesColor,
  type SeriesSource,
} from '@tern/shared/chart';
import { useIsMobile } from '@tern/shared/runtime';
import { Stack } from '@tern/shared/ui';
import { useMemo, type ReactElement } from 'react';
import type { SensorProps } from './sensor-props';

export function ChartCard({
  platform,
  sensor,
  state,
  pickedAt,
  onPick,
}: SensorProps): ReactElement {
  const { obs_dataset_id: obsDatasetId } = platform;
  const { label, unit, configuration, parameter } = sensor;
  const { parameter_id: parameterId, profiling: isProfile } = parameter;
  const { sense } = configuration;
  const color = useSeriesColor()(0);
  const isMobile = useIsMobile();

  const sources = useMemo(
    (): SeriesSource[] => [{ obsDatasetId, parameterId, label, color, unit, sense, isProfile }],
    [obsDatasetId, parameterId, label, color, unit, sense, isProfile],
  );

  return (
    <Stack
      as="section"
      aria-label="Chart"
      layerStyle="card"
      gap={2}
      px={{ base: 3, md: 4 }}
      pt={4}
      pb={2}
      minW={0}
    >
      <PeriodPicker state={state} sources={sources} />
      <TimeSeriesChart
        title={`${label} at ${platform.platform_name}`}
        sources={sources}
        state={state}
        last={sensor.reading}
        heightPx={isMobile ? 260 : 340}
        pickedAt={pickedAt}
        onPick={onPick}
      />
    </Stack>
  );
}
