import { useChartSeries, usePeriod } from '@tern/shared/chart';
import { BadRangeNotes } from '@tern/shared/platform';
import type { ReactElement } from 'react';
import { idOf } from './choice';
import type { ParameterProps } from './use-chart-choice';

/** The owner's reasons for the failed readings of the chart's period. It shares the chart's reply. */
export function MarkedReadings({ platform, reading }: ParameterProps): ReactElement {
  const parameterId = idOf(reading);
  const ids = [{ obsDatasetId: platform.obs_dataset_id, parameterId }];
  const { replies } = useChartSeries(ids, usePeriod());
  const timestamps = replies?.[0]?.[0]?.failures?.[parameterId]?.map(([time]) => time) ?? [];

  return (
    <BadRangeNotes
      platformId={platform.platform_id}
      failures={[{ parameterId, name: reading.name, timestamps }]}
    />
  );
}
