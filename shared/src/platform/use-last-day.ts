import { seriesQuery } from '@tern/shared/api';
import type { ObservationSeries } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS, toIsoTime, type CollectionStatus } from '@tern/shared/domain';
import { keepPreviousData, useClock, useQuery } from '@tern/shared/runtime';

const SPARKLINE_POINTS = 48;

/** The last 24 hours of these datasets, thinned for sparklines. Empty until they arrive. */
export function useLastDay(
  obsDatasetIds: readonly number[],
  parameterIds?: readonly number[],
  collectionStatus?: CollectionStatus,
): readonly ObservationSeries[] {
  const { nowSeconds } = useClock();
  const startHour = Math.floor((nowSeconds - DAY_SECONDS) / HOUR_SECONDS) * HOUR_SECONDS;

  const { data } = useQuery({
    ...seriesQuery({
      obsDatasetIds,
      parameterIds,
      collectionStatus,
      startDate: toIsoTime(startHour),
      maxPoints: SPARKLINE_POINTS,
    }),
    enabled: obsDatasetIds.length > 0 && parameterIds?.length !== 0,
    placeholderData: keepPreviousData,
  });

  return data ?? [];
}
