import { combineCalls, seriesQuery, type CombinedCalls } from '@tern/shared/api';
import type { ObservationSeries } from '@tern/shared/contract';
import { useQueries, type ApiQuery } from '@tern/shared/runtime';
import { useEffect } from 'react';
import type { DepthRange } from './figure/model';
import { fetchPlotly } from './lazy-plot';
import { requestDates } from './period/period';
import type { PeriodState } from './period/use-period';

/** About two for each pixel of a wide chart. The server keeps peaks and gaps when it thins. */
const MAX_POINTS = 1500;

/** Long enough that a chart does not ask again for what its page has just fetched. */
const FRESH_MS = 10_000;
const KEPT_MS = 300_000;

export interface SeriesId {
  obsDatasetId: number;
  parameterId: number;
  depthRange?: DepthRange;
}

/**
 * Fetches each series on its own, so that adding one costs only that one. A page may call this
 * before it knows enough to draw, and the chart then finds the replies waiting.
 */
export function useChartSeries(
  ids: readonly SeriesId[],
  { period, time, collectionStatus }: PeriodState,
): CombinedCalls<ObservationSeries[]> {
  const dates = requestDates(period, time);
  const queries = ids.map(
    ({ obsDatasetId, parameterId, depthRange }): ApiQuery<ObservationSeries[]> => ({
      ...seriesQuery({
        obsDatasetIds: [obsDatasetId],
        parameterIds: [parameterId],
        maxPoints: MAX_POINTS,
        collectionStatus,
        ...depthRange,
        ...dates,
      }),
      staleTime: FRESH_MS,
      gcTime: KEPT_MS,
    }),
  );

  useEffect(fetchPlotly, []);
  return useQueries({ queries, combine: combineCalls<ObservationSeries[]> });
}
