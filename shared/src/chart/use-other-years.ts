import { otherYearsQuery } from '@tern/shared/api';
import type { OtherYears } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS, MAX_COMPARED_DAYS, toIsoTime } from '@tern/shared/domain';
import { useQuery, type UseQueryResult } from '@tern/shared/runtime';
import type { SeriesSource } from './figure/model';
import { followsClock, nameYear, periodWindow } from './period/period';
import type { PeriodState } from './period/use-period';

/** The past seldom changes. */
const FRESH_MS = 600_000;

export interface OtherYearsState {
  call: UseQueryResult<OtherYears>;
  isTooLong: boolean;
  nameOf: (yearsBack: number) => string;
}

/** Fetches nothing without a source. */
export function useOtherYears(
  source: SeriesSource | undefined,
  { period, time, collectionStatus }: PeriodState,
): OtherYearsState {
  const { start, end } = periodWindow(period, time);
  const isTooLong = end - start > MAX_COMPARED_DAYS * DAY_SECONDS;
  const step = followsClock(period) ? HOUR_SECONDS : 1;

  const call = useQuery({
    ...otherYearsQuery({
      obsDatasetId: source?.obsDatasetId ?? 0,
      parameterId: source?.parameterId ?? 0,
      startDate: toIsoTime(Math.floor(start / step) * step),
      endDate: toIsoTime(Math.ceil(end / step) * step - 1),
      collectionStatus,
    }),
    enabled: Boolean(source) && !isTooLong,
    staleTime: FRESH_MS,
    gcTime: FRESH_MS,
  });

  return { call, isTooLong, nameOf: (back) => nameYear({ start, end }, time.timeZone, back) };
}
