import type { LiveEvent } from '@tern/shared/contract';
import type { ApiKey, Query, QueryClient, QueryTraits } from '@tern/shared/runtime';

/** Somewhere a reading arrives every few seconds, and each reply about the whole fleet costs a phone data. */
const FLEET_PAUSE_MS = 10_000;

/** The calls that each event of the bell outdates. Notifications include dismissals and memberships. */
const BELL_PATHS = {
  announcements: /^v1\/announcements/,
  notifications:
    /^v1\/(announcements|obs-alert|join-requests|user-organizations|user\/invitations|organizations)/,
};

/** The datasets that a query asks about, or null when it asks about all. */
function datasetsOf(query: Query): number[] | null {
  const ids =
    (query.queryKey as ApiKey)[2]?.obsDatasetId ??
    (query.meta as QueryTraits | undefined)?.obsDatasetId;

  return ids === undefined ? null : String(ids).split(',').map(Number);
}

/** Runs at once, and then at most once in each pause, never dropping the last call. */
function throttle(action: () => void, pauseMs: number): () => void {
  let isPausing = false;
  let isWanted = false;

  return function call(): void {
    isWanted = isPausing;
    if (isPausing) return;

    isPausing = true;
    action();
    setTimeout(() => {
      isPausing = false;
      if (isWanted) call();
    }, pauseMs);
  };
}

/**
 * A refetch under way may predate the event, so this waits for it and then asks again. Cancelling
 * it instead would starve a slow connection while events keep coming.
 */
export async function refetch(
  client: QueryClient,
  predicate: (query: Query) => boolean,
): Promise<void> {
  const wasFetching = client.isFetching({ predicate }) > 0;

  await client.invalidateQueries({ predicate }, { cancelRefetch: false });
  if (wasFetching) await client.invalidateQueries({ predicate }, { cancelRefetch: false });
}

type Change = Exclude<LiveEvent, { type: 'withdrawal' }>;

/** Returns the function that refetches whatever a live event outdates. */
export function createRefresher(client: QueryClient): (event: Change) => void {
  const refresh = (predicate: (query: Query) => boolean): Promise<void> =>
    refetch(client, predicate);
  const isLive = (query: Query): boolean => query.meta?.live === true;

  const refreshAll = throttle(
    () => void refresh((query) => !query.meta?.fixed),
    FLEET_PAUSE_MS / 2,
  );
  const refreshFleet = throttle(
    () => void refresh((query) => isLive(query) && !datasetsOf(query)),
    FLEET_PAUSE_MS,
  );

  return (event) => {
    if (event.type === 'platforms') return refreshAll();
    if (event.type !== 'readings') {
      return void refresh(({ queryKey }) => BELL_PATHS[event.type].test((queryKey as ApiKey)[1]));
    }

    refreshFleet();
    void refresh(
      (query) =>
        isLive(query) &&
        Boolean(datasetsOf(query)?.some((id) => event.obs_dataset_ids.includes(id))),
    );
  };
}
