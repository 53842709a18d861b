import type { LiveEvent } from '@tern/shared/contract';
import type { Services } from '../../infra/services';
import { VISITOR } from '../access';
import { findPlatforms } from '../platforms';
import { countWithdrawals } from './withdrawals';

/** Every open page refetches at each message, and a back-fill commits many times a second. */
const PAUSE_MS = 1000;
/** After a quiet spell, only long enough for the notices of one change to go together. */
const GATHER_MS = 50;

/** Turns notifications into at most one message of each type a second. Withdrawals and roles do not wait. */
export function coalesceEvents(
  { db, notify, log }: Services,
  send: (event: LiveEvent, userIds?: ReadonlySet<number>) => void,
): () => void {
  const datasetIds = new Set<number>();
  const userIds = new Set<number>();
  const changed = new Set<'platforms' | 'announcements'>();
  let timer: NodeJS.Timeout | undefined;
  let flushedMs = -Infinity;

  async function flush(): Promise<void> {
    const obsDatasetIds = [...datasetIds];
    for (const type of changed) send({ type });
    if (userIds.size > 0) send({ type: 'notifications' }, userIds);

    datasetIds.clear();
    userIds.clear();
    changed.clear();
    timer = undefined;
    flushedMs = performance.now();
    if (obsDatasetIds.length === 0) return;

    const visible = await findPlatforms(db, VISITOR, { obsDatasetIds });
    const ids = visible.map(({ obs_dataset_id }) => obs_dataset_id);
    if (ids.length > 0) send({ type: 'readings', obs_dataset_ids: ids });
  }

  function warn(error: unknown): void {
    log.warn({ err: error }, 'A live update was not sent');
  }

  function flushSoon(): void {
    const waitMs = Math.max(GATHER_MS, flushedMs + PAUSE_MS - performance.now());

    timer ??= setTimeout(() => void flush().catch(warn), waitMs);
  }

  const subscriptions = [
    notify.subscribe('readings', ({ obsDatasetId, isPublic = true }) => {
      if (!isPublic) return;
      datasetIds.add(obsDatasetId);
      flushSoon();
    }),
    notify.subscribe('withdrawals', () => {
      countWithdrawals(db).then((count) => send({ type: 'withdrawal', count }), warn);
    }),
    notify.subscribe('roles', (notice) => send({ type: 'platforms' }, new Set(notice.userIds))),
    notify.subscribe('notifications', (notice) => {
      for (const userId of notice.userIds) userIds.add(userId);
      flushSoon();
    }),
    ...(['platforms', 'announcements'] as const).map((topic) =>
      notify.subscribe(topic, () => {
        changed.add(topic);
        flushSoon();
      }),
    ),
  ];

  return () => {
    subscriptions.forEach((unsubscribe) => unsubscribe());
    clearTimeout(timer);
  };
}
