import { dayOf, retestBatch, withReadingsLock } from '../observations';
import type { Platform } from '../platforms';
import { followUp, type Writer } from './commit';

/** In the year 10183. */
const AFTER_ANY_DAY = 3_000_000;

/** Flags a parameter's readings by the rules now in force, newest first: all, or a range's days. */
export async function retestParameter(
  { db, notify }: Writer,
  platform: Platform,
  parameterId: number,
  signal?: AbortSignal,
  range?: { start: number; end: number | null },
): Promise<void> {
  const from = range ? dayOf(range.start) : -AFTER_ANY_DAY;
  const last = range && range.end !== null ? dayOf(range.end) : AFTER_ANY_DAY;
  const retestBefore = (before: number): Promise<number | undefined> =>
    withReadingsLock(db, platform.platform_id, async (trx) => {
      const { oldestDay, changes } = await retestBatch(
        trx,
        parameterId,
        { from, before },
        Date.now() / 1000,
      );

      await followUp({ db: trx, notify }, platform, changes);
      return oldestDay;
    });

  for (let day: number | undefined = last + 1; day !== undefined;) {
    signal?.throwIfAborted();
    day = await retestBefore(day);
  }
}
