import type { Weather } from '@tern/shared/contract';
import { useClock, useQueries, type ApiQuery } from '@tern/shared/runtime';
import { warningState, type WarningState } from '@tern/shared/scene';

export interface WarningPlace {
  query: ApiQuery<Weather>;
  place?: string;
}

/** The warnings of one place or several, each of them once. */
export function useWarnings(places: readonly WarningPlace[]): WarningState {
  const results = useQueries({ queries: places.map(({ query }) => query) });

  return warningState(
    results.map(({ data, dataUpdatedAt, isError }, index) => ({
      place: places[index]?.place,
      weather: data,
      receivedAt: dataUpdatedAt / 1000,
      hasFailed: isError,
    })),
    useClock().nowSeconds,
  );
}
