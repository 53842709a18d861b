import type { LiveEvent } from '@tern/shared/contract';
import type { Services } from '../../infra/services';
import { VISITOR } from '../access';
import { findPlatforms } from '../platforms';

/** Every open page refetches at each message, and a back-fill commits many times a second. */
const GATHER_MS = 1000;

/** Turns notifications into at most one public message of each type a second. Returns its stop. */
export function coalesceEvents(
  { db, notify, log }: Services,
  send: (event: LiveEvent) => void,
): () => void {
  const datasetIds = new Set<number>();
  let platformsChanged = false;
  let timer: NodeJS.Timeout | undefined;

  async function flush(): Promise<void> {
    const obsDatasetIds = [...datasetIds];
    if (platformsChanged) send({ type: 'platforms' });

    datasetIds.clear();
    platformsChanged = false;
    timer = undefined;
    if (obsDatasetIds.length === 0) return;

    const visible = await findPlatforms(db, VISITOR, { obsDatasetIds });
    const ids = visible.map(({ obs_dataset_id }) => obs_dataset_id);
    if (ids.length > 0) send({ type: 'readings', obs_dataset_ids: ids });
  }

  function flushSoon(): void {
    timer ??= setTimeout(() => {
      flush().catch((error: unknown) => log.warn({ err: error }, 'A live update was not sent'));
    }, GATHER_MS);
  }

  const subscriptions = [
    notify.subscribe('readings', ({ obsDatasetId, isPublic = true }) => {
      if (!isPublic) return;
      datasetIds.add(obsDatasetId);
      flushSoon();
    }),
    notify.subscribe('platforms', () => {
      platformsChanged = true;
      flushSoon();
    }),
  ];

  return () => {
    subscriptions.forEach((unsubscribe) => unsubscribe());
    clearTimeout(timer);
  };
}
