import type { CombinedCalls } from '@tern/shared/api';
import { useMemo, useState } from 'react';
import { buildModel, hasArrows } from './figure/build-model';
import { withForecasts, withOtherYears } from './figure/companions';
import type { ChartModel, ChartStyle, Forecast, SeriesSource } from './figure/model';
import { followsClock, periodWindow } from './period/period';
import type { PeriodState } from './period/use-period';
import { useChartSeries } from './use-chart-series';
import { useOtherYears, type OtherYearsState } from './use-other-years';

export interface ChartContent extends Partial<ChartStyle> {
  state: PeriodState;
  /** Keep its identity between renders, as each new list is drawn anew. */
  sources: readonly SeriesSource[];
  /** Likewise. They are drawn only on a period that ends now. */
  forecasts?: readonly Forecast[];
  /** Sets earlier years behind the first series. */
  showsOtherYears?: boolean;
}

export interface ChartModelResult extends Omit<CombinedCalls<unknown>, 'replies'> {
  /** The last model stays while the next one loads, so that the chart never blinks. */
  model: ChartModel | undefined;
  isFresh: boolean;
  otherYears: OtherYearsState;
}

export function useChartModel(content: ChartContent): ChartModelResult {
  const { sources, state, forecasts, showsOtherYears, showsBars, showsPoints } = content;
  const { period, time } = state;
  const { start, end } = periodWindow(period, time);

  const { replies, error, retry } = useChartSeries(sources, state);
  const { replies: directions } = useChartSeries(
    sources.flatMap(({ obsDatasetId, direction }) =>
      direction && hasArrows({ start, end })
        ? [{ obsDatasetId, parameterId: direction.parameterId }]
        : [],
    ),
    state,
  );
  const otherYears = useOtherYears(showsOtherYears ? sources[0] : undefined, state);
  const years = otherYears.call.data;

  const fresh = useMemo(() => {
    if (!replies) return undefined;

    let model = buildModel(sources, replies, period, time, directions?.flat());
    if (years) model = withOtherYears(model, years);
    if (forecasts && followsClock(period)) model = withForecasts(model, forecasts);
    return { ...model, showsBars, showsPoints };
  }, [sources, replies, directions, years, forecasts, period, time, showsBars, showsPoints]);

  const [held, setHeld] = useState(fresh);
  if (fresh && fresh !== held) setHeld(fresh);

  return { model: fresh ?? held, isFresh: Boolean(fresh), error, retry, otherYears };
}
