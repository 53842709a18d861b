import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import type { Services } from '../../infra/services';
import { hourFolder, runFolder } from './keys';
import { framesOf, type Frame } from './run';
import { deleteRun, loadRuns, saveRun, type StoredRun } from './runs-table';

type Store = Pick<Services, 'db' | 'blobs' | 'settings'>;

/** An open page may go on asking for a replaced frame until it next reads the index. */
const GRACE_SECONDS = HOUR_SECONDS;

/** An unfinished run that nothing has added to for this long is given up. */
const ABANDONED_SECONDS = 6 * HOUR_SECONDS;

export async function removeRun({ db, blobs }: Store, run: StoredRun): Promise<void> {
  await saveRun(db, { ...run, frames: [], publishedAt: null });
  await blobs.deleteFolder(runFolder(run.id));
  await deleteRun(db, run.id);
}

function framesToKeep(run: StoredRun, runs: StoredRun[], oldest: number, now: number): Frame[] {
  const rivals = runs.filter(
    (other) => other === run || (other.publishedAt ?? Infinity) <= now - GRACE_SECONDS,
  );
  const shown = new Set(
    run.lakes
      .flatMap(({ lake }) => framesOf(rivals, lake))
      .flatMap((frame) => (frame.run === run ? [frame.time] : [])),
  );
  // Past dates that an operator imports on purpose are kept from the day of the import.
  const keptSince = run.source === 'import' ? (run.publishedAt ?? 0) : 0;

  return run.frames.filter(({ time }) => shown.has(time) && Math.max(time, keptSince) >= oldest);
}

/** Deletes the frames that are past the retention or replaced, and runs that were never finished. */
export async function prune(store: Store, now: number): Promise<void> {
  const oldest = now - store.settings.forecastRetentionDays * DAY_SECONDS;
  const runs = await loadRuns(store.db);

  for (const run of runs) {
    if (run.publishedAt === null) {
      if (run.touchedAt < now - ABANDONED_SECONDS) await removeRun(store, run);
      continue;
    }

    const frames = framesToKeep(run, runs, oldest, now);
    const dropped = run.frames.filter((frame) => !frames.includes(frame));

    if (frames.length === 0) await removeRun(store, run);
    else if (dropped.length > 0) {
      await saveRun(store.db, { ...run, frames });
      for (const { time } of dropped) await store.blobs.deleteFolder(hourFolder(run.id, time));
    }
  }
}
