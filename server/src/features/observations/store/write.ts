import { sql } from 'kysely';
import { inTransaction, type Db } from '../../../infra/database';
import { firstOpenDay, wholeDay, type DayPart } from './batches';
import { loadDays, type TimeRange } from './days';
import { updateLatest } from './latest';
import { addCounts, mergeReadings, noCounts, type Counts } from './merge';
import { deleteRows, savePacked, saveRows } from './save';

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

function rangeToLoad({ day, readings }: DayPart, openDay: number): TimeRange {
  const [first, last] = [readings[0], readings.at(-1)];

  return day >= openDay && first && last ? { start: first.time, end: last.time } : wholeDay(day);
}

/**
 * Merges one batch into the store, under `withReadingsLock`. A parameter's day lives in one table
 * only: as rows while it is open, and packed once it is over. A part with no readings seals its day.
 */
export async function writeBatch(
  trx: Db,
  parts: readonly DayPart[],
  nowSeconds: number,
): Promise<Counts & { changed: DayPart[] }> {
  const openDay = firstOpenDay(nowSeconds);
  const ranges = parts.map((part) => ({ ...part, ...rangeToLoad(part, openDay) }));
  const days = await loadDays(trx, ranges);
  const stored = new Map(days.map((found) => [`${found.parameterId} ${found.day}`, found]));

  const result = { ...noCounts(), changed: [] as DayPart[] };
  const asRows: DayPart[] = [];
  const asPacked: DayPart[] = [];
  const newlySealed: DayPart[] = [];

  for (const part of parts) {
    const old = stored.get(`${part.parameterId} ${part.day}`);
    const merge = mergeReadings(old?.readings ?? [], part.readings);
    const isSealing = part.readings.length === 0 && old?.sealed === false;

    addCounts(result, merge);
    if (merge.changed.length > 0) result.changed.push({ ...part, readings: merge.changed });
    else if (!isSealing) continue;

    if (part.day >= openDay && !old?.sealed) {
      asRows.push({ ...part, readings: merge.changed });
    } else {
      asPacked.push({ ...part, readings: merge.readings });
      if (old?.sealed === false) newlySealed.push(part);
    }
  }

  await saveRows(trx, asRows);
  await savePacked(trx, asPacked);
  await deleteRows(trx, newlySealed);
  await updateLatest(trx, result.changed);
  return result;
}
