import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import { VISITOR } from '../access';
import {
  newestPosition,
  saveTrack,
  withReadingsLock,
  writeBatch,
  type Counts,
  type DayPart,
  type TrackPoint,
} from '../observations';
import { listParameters } from '../parameters';
import { updatePlatform, type Platform } from '../platforms';

export type Writer = Pick<Services, 'db' | 'notify'>;

const POSITIONS_PER_TRANSACTION = 2000;

async function isAnyPublic(trx: Db, changed: readonly DayPart[]): Promise<boolean> {
  const parameterIds = changed
    .filter(({ readings }) => readings.some(({ status }) => status !== 'testing'))
    .map(({ parameterId }) => parameterId);

  return (await listParameters(trx, VISITOR, { parameterIds })).length > 0;
}

/** The readings, their latest and the notice of them commit together, or not at all. */
export function commitBatch(
  { db, notify }: Writer,
  platform: Platform,
  batch: readonly DayPart[],
): Promise<Counts> {
  return withReadingsLock(db, platform.platform_id, async (trx) => {
    const { changed, ...counts } = await writeBatch(trx, batch, Date.now() / 1000);

    if (changed.length > 0) {
      const isPublic = await isAnyPublic(trx, changed);

      await notify.publish(trx, 'readings', { obsDatasetId: platform.obs_dataset_id, isPublic });
    }
    return counts;
  });
}

/** Stores positions, and moves the platform to its newest. */
export async function commitTrack(
  { db, notify }: Writer,
  { platform_id }: Platform,
  track: readonly TrackPoint[],
): Promise<void> {
  const newestFirst = track.toSorted((a, b) => b.time - a.time);

  for (let start = 0; start < track.length; start += POSITIONS_PER_TRANSACTION) {
    const points = newestFirst.slice(start, start + POSITIONS_PER_TRANSACTION);

    await withReadingsLock(db, platform_id, async (trx) => {
      const hasChanged = await saveTrack(trx, platform_id, points);
      const position = hasChanged && (await newestPosition(trx, platform_id));

      if (position) await updatePlatform({ db: trx, notify }, platform_id, position);
    });
  }
}
