import { sql } from 'kysely';
import { inTransaction, type Db } from '../../../infra/database';
import { dayKey, firstOpenDay, rangeOf, type DayPart } from './batches';
import { loadDays } from './days';
import { editDays, type Changes } from './edit';
import { addCounts, mergeReadings, noCounts, type Counts } from './merge';
import { findRepeats, type Repeat } from './repeats';

/** The first key of the advisory locks that guard readings; the second is the platform's id. */
const READINGS_LOCK = 2001;

/** Runs work in a transaction that is the only writer of this platform's readings. */
export function withReadingsLock<T>(
  db: Db,
  platformId: number,
  work: (trx: Db) => Promise<T>,
): Promise<T> {
  return inTransaction(db, async (trx) => {
    await sql`select pg_advisory_xact_lock(${READINGS_LOCK}, ${platformId})`.execute(trx);

    return work(trx);
  });
}

export interface WrittenBatch {
  counts: Counts;
  changes: Changes;
  /** For each day that took a reading, those that had to give way, if any. */
  replaced: DayPart[];
  /** Where an import sent what other imports had stored. */
  repeats: Repeat[];
}

/** Merges one batch into the store, under `withReadingsLock`. */
export async function writeBatch(
  trx: Db,
  parts: readonly DayPart[],
  nowSeconds: number,
): Promise<WrittenBatch> {
  const counts = noCounts();
  const replaced: DayPart[] = [];
  const repeats: Repeat[][] = [];
  const openDay = firstOpenDay(nowSeconds);

  const changes = await editDays(
    trx,
    parts.map((part) => ({
      ...rangeOf(part),
      apply(stored) {
        const merge = mergeReadings(stored, part.readings);

        addCounts(counts, merge);
        if (merge.duplicates > 0)
          repeats.push(findRepeats(part, merge.readings, part.day < openDay));
        if (merge.changed.length === 0) return stored;

        replaced.push({ ...part, readings: merge.displaced });
        return merge.readings;
      },
    })),
    nowSeconds,
  );

  return { counts, changes, replaced, repeats: repeats.flat() };
}

/** What `writeBatch` would count. */
export async function countBatch(db: Db, parts: readonly DayPart[]): Promise<Counts> {
  const days = await loadDays(db, parts.map(rangeOf));
  const stored = new Map(days.map((found) => [dayKey(found), found.readings]));
  const counts = noCounts();

  for (const part of parts) {
    addCounts(counts, mergeReadings(stored.get(dayKey(part)) ?? [], part.readings));
  }
  return counts;
}
