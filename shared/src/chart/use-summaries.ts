import { combineCalls, seriesSummaryQuery } from '@tern/shared/api';
import type { SeriesSummary } from '@tern/shared/contract';
import { useQueries, type ApiQuery, type UseQueryResult } from '@tern/shared/runtime';
import { useState } from 'react';
import { exactDates } from './period/period';
import type { PeriodView } from './period/use-period';
import type { SeriesId } from './use-chart-series';

const KEPT_MS = 120_000;

export interface Summaries {
  /** One for each id, once all have come. A series that the viewer may not see has none. */
  summaries: (SeriesSummary | undefined)[] | undefined;
  error: Error | null;
  retry: () => void;
}

function combine(calls: UseQueryResult<SeriesSummary[]>[]): Summaries {
  const { replies, ...rest } = combineCalls(calls);

  return { ...rest, summaries: replies?.map(([summary]) => summary) };
}

/** The figures of all the readings that a chart stands for, of which it may draw only some. */
export function useSummaries(
  ids: readonly SeriesId[],
  { period, time, collectionStatus }: PeriodView,
): Summaries {
  const queries = ids.map(
    ({ obsDatasetId, parameterId, depthRange }): ApiQuery<SeriesSummary[]> => ({
      ...seriesSummaryQuery({
        obsDatasetId,
        parameterIds: String(parameterId),
        collectionStatus,
        ...depthRange,
        ...exactDates(period, time),
      }),
      gcTime: KEPT_MS,
    }),
  );
  const result = useQueries({ queries, combine });

  // A rolling period moves each minute, and its figures stay up while they are fetched again.
  const view = JSON.stringify([period, ids.map((id) => [id.parameterId, id.depthRange])]);
  const [held, setHeld] = useState({ view, summaries: result.summaries });
  if (result.summaries && result.summaries !== held.summaries) {
    setHeld({ view, summaries: result.summaries });
  }

  return {
    ...result,
    summaries: result.summaries ?? (held.view === view ? held.summaries : undefined),
  };
}
