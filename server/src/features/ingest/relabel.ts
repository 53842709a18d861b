import { DAY_SECONDS } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import {
  newestPosition,
  relabelBatch,
  relabelTrack,
  withReadingsLock,
  type DayCursor,
  type Period,
} from '../observations';
import {
  listPlatformEvents,
  loadCollectionStatus,
  updatePlatform,
  type Platform,
} from '../platforms';
import { followUp, type Writer } from './commit';

/** From this time until the next event. */
async function periodFrom(db: Db, platformId: number, start: number): Promise<Period> {
  const statusAt = await loadCollectionStatus(db, platformId);
  const next = (await listPlatformEvents(db, platformId))
    .map(({ event_time }) => Math.floor(Date.parse(event_time) / 1000))
    .findLast((time) => time > start);
  const end = next ? next - 1 : Math.floor(Date.now() / 1000) + DAY_SECONDS;

  return { platformId, start, end, status: statusAt(start) };
}

/** Brings stored readings and positions into line with an event added or removed at this time. */
export async function relabelPeriod(
  { db, notify }: Writer,
  platform: Platform,
  start: number,
  signal: AbortSignal,
): Promise<void> {
  const { platform_id: id } = platform;
  let cursor: DayCursor | undefined;
  let hasChanged = false;

  do {
    signal.throwIfAborted();
    cursor = await withReadingsLock(db, id, async (trx) => {
      const period = await periodFrom(trx, id, start);
      const { last, changes } = await relabelBatch(trx, period, cursor, Date.now() / 1000);

      await followUp({ db: trx, notify }, platform, changes);
      hasChanged ||= changes.removed.length > 0;
      return last;
    });
  } while (cursor);

  await withReadingsLock(db, id, async (trx) => {
    const hasTrackChanged = await relabelTrack(trx, await periodFrom(trx, id, start));
    const position = hasTrackChanged && (await newestPosition(trx, id));

    if (position) await updatePlatform({ db: trx, notify }, id, position);
    if (hasChanged || hasTrackChanged) await notify.publish(trx, 'platforms', null);
  });
}
