import type { Weather } from '@tern/shared/contract';
import { isUnreachable, useClock, useQueries, useStore, type ApiQuery } from '@tern/shared/runtime';
import { warningState, type WarningState } from '@tern/shared/scene';

export interface WarningPlace {
  query: ApiQuery<Weather>;
  place?: string;
}

/** The warnings of one place or several, each of them once. */
export function useWarnings(places: readonly WarningPlace[]): WarningState {
  // On a signal that hangs, a call takes long to fail.
  const isOffline = useStore(isUnreachable);
  const results = useQueries({ queries: places.map(({ query }) => query) });

  return warningState(
    results.map(({ data, dataUpdatedAt, isError }, index) => ({
      place: places[index]?.place,
      weather: data,
      receivedAt: dataUpdatedAt / 1000,
      hasFailed: isError || isOffline,
    })),
    useClock().nowSeconds,
  );
}
