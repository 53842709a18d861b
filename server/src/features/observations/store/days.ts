import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { dayOf, type Reading } from '../reading';
import { groupBy } from '../group-by';
import { Columns } from './columns';
import { countPacked, unpackInto } from './packing';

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

type Ranges = readonly (TimeRange & { parameterId: number })[];

interface DayBytes {
  parameter_id: number;
  day: number;
  sealed: boolean;
  data: Buffer;
}

function readRowsInto(columns: Columns, start: number, bytes: Buffer): number {
  let place = start;

  for (let at = 0; at < bytes.length; at += ROW_BYTES, place += 1) {
    columns.times[place] = bytes.readDoubleBE(at);
    columns.values[place] = bytes.readDoubleBE(at + 8);
    columns.depths[place] = bytes.readDoubleBE(at + 16);
    columns.marks[place] = bytes.readInt32BE(at + 24);
    columns.importIds[place] = bytes.readInt32BE(at + 28);
  }
  return place;
}

function toColumns(days: readonly DayBytes[]): Columns {
  const counts = days.map(({ sealed, data }) =>
    sealed ? countPacked(data) : data.length / ROW_BYTES,
  );
  const columns = new Columns(counts.reduce((sum, count) => sum + count, 0));
  let next = 0;

  for (const { day, sealed, data } of days) {
    next = sealed ? unpackInto(columns, next, day, data) : readRowsInto(columns, next, data);
  }
  return columns;
}

/**
 * The days that the ranges touch, oldest first: sealed ones whole, open ones cut to the range.
 * One statement reads both tables, so a day that is being sealed is seen exactly once.
 */
async function fetchDays(db: Db, ranges: Ranges): Promise<DayBytes[]> {
  // Rows are joined into bytes by the database, which is far quicker than sending them one by one.
  const { rows } = await sql<DayBytes>`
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

  return rows.sort((a, b) => a.day - b.day);
}

/** The days of `fetchDays`, each with its readings. */
export async function loadDays(db: Db, ranges: Ranges): Promise<StoredDay[]> {
  return (await fetchDays(db, ranges)).map((found) => ({
    parameterId: found.parameter_id,
    day: found.day,
    sealed: found.sealed,
    readings: toColumns([found]).toReadings(),
  }));
}

/** The same, joined for each parameter that has any. */
export async function loadColumns(db: Db, ranges: Ranges): Promise<Map<number, Columns>> {
  const byParameter = groupBy(await fetchDays(db, ranges), (found) => found.parameter_id);

  return new Map([...byParameter].map(([id, days]) => [id, toColumns(days)]));
}
