import type { LiveEvent } from '@tern/shared/contract';
import type { Services } from '../../infra/services';
import { VISITOR } from '../access';
import { findPlatforms } from '../platforms';
import { gather } from './gather';
import { countWithdrawals } from './withdrawals';

/** Turns notifications into few messages. Withdrawals and roles do not wait. */
export function coalesceEvents(
  { db, notify, log }: Services,
  send: (event: LiveEvent, userIds?: ReadonlySet<number>) => void,
): () => void {
  async function sendReadings(obsDatasetIds: number[]): Promise<void> {
    const visible = await findPlatforms(db, VISITOR, { obsDatasetIds });
    const ids = visible.map(({ obs_dataset_id }) => obs_dataset_id);

    if (ids.length > 0) send({ type: 'readings', obs_dataset_ids: ids });
  }

  function warn(error: unknown): void {
    log.warn({ err: error }, 'A live update was not sent');
  }

  const datasets = gather<number>((ids) => void sendReadings(ids).catch(warn));
  const users = gather<number>((ids) => send({ type: 'notifications' }, new Set(ids)));
  const topics = gather<'platforms' | 'announcements'>((types) => {
    for (const type of types) send({ type });
  });

  const subscriptions = [
    notify.subscribe('readings', ({ obsDatasetId, isPublic = true }) => {
      if (isPublic) datasets.add(obsDatasetId);
    }),
    notify.subscribe('withdrawals', () => {
      countWithdrawals(db).then((count) => send({ type: 'withdrawal', count }), warn);
    }),
    notify.subscribe('roles', (notice) => send({ type: 'platforms' }, new Set(notice.userIds))),
    notify.subscribe('notifications', (notice) => {
      for (const userId of notice.userIds) users.add(userId);
    }),
    ...(['platforms', 'announcements'] as const).map((topic) =>
      notify.subscribe(topic, () => topics.add(topic)),
    ),
  ];

  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    for (const gatherer of [datasets, users, topics]) gatherer.stop();
  };
}
