import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import { VISITOR } from '../access';
import {
  journalBatch,
  journalTrack,
  newestPosition,
  POSITIONS_PER_BATCH,
  saveRepeats,
  saveTrack,
  withReadingsLock,
  writeBatch,
  type Changes,
  type Counts,
  type DayPart,
  type TrackPoint,
} from '../observations';
import { listParameters } from '../parameters';
import { updatePlatform, type Platform } from '../platforms';
import { deriveCurrents } from './derive-currents';

export type Writer = Pick<Services, 'db' | 'notify'>;

export interface CommitOptions {
  /** Stored on each reading and position, and what they replace is kept for `undoImport`. */
  importId?: number;
  /** Runs last in each batch's transaction. If it throws, the batch is rolled back. */
  onBatch?: (trx: Db, batch: Counts & { replacedReadings: DayPart[] }) => Promise<unknown>;
}

async function isAnyPublic(trx: Db, changed: readonly DayPart[]): Promise<boolean> {
  const parameterIds = changed
    .filter(({ readings }) => readings.some(({ status }) => status !== 'testing'))
    .map(({ parameterId }) => parameterId);

  return (await listParameters(trx, VISITOR, { parameterIds })).length > 0;
}

/** Follows every change to readings, in its transaction. Returns all the days that changed. */
export async function followUp(
  { db: trx, notify }: Writer,
  platform: Platform,
  { written, removed }: Changes,
): Promise<DayPart[]> {
  const direct = [...written, ...removed];
  if (direct.length === 0) return [];

  const derived = await deriveCurrents(trx, platform.platform_id, direct);
  const changed = [...direct, ...derived.written, ...derived.removed];
  const isPublic = await isAnyPublic(trx, changed);

  await notify.publish(trx, 'readings', { obsDatasetId: platform.obs_dataset_id, isPublic });
  return changed;
}

/** The readings, their latest and the notice of them commit together, or not at all. */
export function commitBatch(
  { db, notify }: Writer,
  platform: Platform,
  batch: readonly DayPart[],
  { importId, onBatch }: CommitOptions,
): Promise<Counts> {
  return withReadingsLock(db, platform.platform_id, async (trx) => {
    const { counts, changes, replaced, repeats } = await writeBatch(trx, batch, Date.now() / 1000);
    const replacedReadings = replaced.filter(({ readings }) => readings.length > 0);

    if (importId) {
      await journalBatch(trx, importId, replaced);
      await saveRepeats(trx, importId, repeats);
    }
    await followUp({ db: trx, notify }, platform, changes);
    await onBatch?.(trx, { ...counts, replacedReadings });
    return counts;
  });
}

/** Stores positions, and moves the platform to its newest. */
export async function commitTrack(
  { db, notify }: Writer,
  { platform_id }: Platform,
  track: readonly TrackPoint[],
  { importId }: CommitOptions,
): Promise<void> {
  const newestFirst = track.toSorted((a, b) => b.time - a.time);

  for (let start = 0; start < track.length; start += POSITIONS_PER_BATCH) {
    const points = newestFirst.slice(start, start + POSITIONS_PER_BATCH);

    await withReadingsLock(db, platform_id, async (trx) => {
      if (importId) await journalTrack(trx, platform_id, points, importId);

      const hasChanged = await saveTrack(trx, platform_id, points, importId);
      const position = hasChanged && (await newestPosition(trx, platform_id));

      if (position) await updatePlatform({ db: trx, notify }, platform_id, position);
    });
  }
}
