import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { dayOf, type Reading } from '../reading';
import { storedReading } from './marks';
import { unpackDay } from './packing';

/** Epoch seconds, both included. */
export interface TimeRange {
  start: number;
  end: number;
}

export interface StoredDay {
  parameterId: number;
  day: number;
  sealed: boolean;
  readings: Reading[];
}

/** Time, value and depth as float64, then marks and import as int32. */
const ROW_BYTES = 32;

function unpackRows(bytes: Buffer): Reading[] {
  return Array.from({ length: bytes.length / ROW_BYTES }, (_, row) => {
    const at = row * ROW_BYTES;
    const depth = bytes.readDoubleBE(at + 16);

    return storedReading(
      bytes.readDoubleBE(at),
      bytes.readDoubleBE(at + 8),
      Number.isNaN(depth) ? null : depth,
      bytes.readInt32BE(at + 24),
      bytes.readInt32BE(at + 28),
    );
  });
}

/**
 * The days that the ranges touch, oldest first: sealed ones whole, open ones cut to the range.
 * One statement reads both tables, so a day that is being sealed is seen exactly once.
 */
export async function loadDays(
  db: Db,
  ranges: readonly (TimeRange & { parameterId: number })[],
): Promise<StoredDay[]> {
  // Rows are joined into bytes by the database, which is far quicker than sending them one by one.
  const { rows } = await sql<{ parameter_id: number; day: number; sealed: boolean; data: Buffer }>`
    select wanted.parameter_id, found.*
    from unnest(
      ${ranges.map(({ parameterId }) => parameterId)}::integer[],
      ${ranges.map(({ start }) => start)}::bigint[],
      ${ranges.map(({ end }) => end)}::bigint[],
      ${ranges.map(({ start }) => dayOf(start))}::integer[],
      ${ranges.map(({ end }) => dayOf(end))}::integer[]
    ) as wanted (parameter_id, first_time, last_time, first_day, last_day),
    lateral (
      select day, true as sealed, data
      from packed_days
      where parameter_id = wanted.parameter_id and day between first_day and last_day
      union all
      select floor(time::float8 / 86400)::integer, false, string_agg(
        float8send(time) || float8send(value) || float8send(coalesce(depth, 'NaN'))
          || int4send(marks) || int4send(coalesce(import_id, 0)),
        '' order by time, depth
      )
      from recent_readings
      where parameter_id = wanted.parameter_id and time between first_time and last_time
      group by 1
    ) as found
  `.execute(db);

  return rows
    .sort((a, b) => a.day - b.day)
    .map(({ parameter_id, day, sealed, data }) => ({
      parameterId: parameter_id,
      day,
      sealed,
      readings: sealed ? unpackDay(day, data) : unpackRows(data),
    }));
}
