import { retestBatch, withReadingsLock } from '../observations';
import type { Platform } from '../platforms';
import { followUp, type Writer } from './commit';

/** In the year 10183. */
const AFTER_ANY_DAY = 3_000_000;

/** Flags all of a parameter's readings by the limits now in force, newest first. */
export async function retestParameter(
  { db, notify }: Writer,
  platform: Platform,
  parameterId: number,
  signal: AbortSignal,
): Promise<void> {
  const retestBefore = (day: number): Promise<number | undefined> =>
    withReadingsLock(db, platform.platform_id, async (trx) => {
      const { oldestDay, changes } = await retestBatch(trx, parameterId, day, Date.now() / 1000);

      await followUp({ db: trx, notify }, platform, changes);
      return oldestDay;
    });

  for (let day: number | undefined = AFTER_ANY_DAY; day !== undefined;) {
    signal.throwIfAborted();
    day = await retestBefore(day);
  }
}
