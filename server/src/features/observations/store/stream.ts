import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CollectionStatus } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { dayOf, type Reading } from '../reading';
import { wholeDay } from './batches';
import { loadDays, type TimeRange } from './days';

/** Everything that was measured at one time. */
export interface Moment {
  time: number;
  readings: [parameterId: number, reading: Reading][];
}

export interface StreamRequest extends TimeRange {
  parameterIds: readonly number[];
  status: CollectionStatus;
}

/** What is read at once. A day that holds more is read alone. */
const VALUES_PER_WINDOW = 20_000;

/** A day that holds more than this is read again for each part, so that memory stays level. */
const VALUES_PER_PART = 200_000;

/** How many of the parameters' days one statement counts. */
const DAYS_PER_PLAN = 2000;

interface Window extends TimeRange {
  count: number;
}

/** The readings of each day, for `days` days from the first that has any. */
async function countDays(
  db: Db,
  parameterIds: readonly number[],
  { start, end }: TimeRange,
  days: number,
): Promise<{ day: number; count: number }[]> {
  const { rows } = await sql<{ day: number; count: number }>`
    with span as (
      select first_day, least(first_day + ${days - 1}, ${dayOf(end)}) as last_day
      from (
        select min(least(
          (select min(day) from packed_days where parameter_id = id and day >= ${dayOf(start)}),
          (select floor(min(time)::float8 / 86400)::integer from recent_readings
            where parameter_id = id and time >= ${start})
        )) as first_day
        from unnest(${parameterIds}::integer[]) as id
      ) as earliest
    )
    select day, sum(count)::float8 as count
    from span, unnest(${parameterIds}::integer[]) as id, lateral (
      select day, count from packed_days
      where parameter_id = id and day between first_day and last_day
      union all
      select floor(time::float8 / 86400)::integer, count(*) from recent_readings
      where parameter_id = id
        and time >= first_day::bigint * 86400 and time < (last_day + 1)::bigint * 86400
      group by 1
    ) as found
    group by day order by day
  `.execute(db);

  return rows;
}

/** Covers the days that have readings. The first window is one day, for those who want one row. */
async function* planWindows(db: Db, request: StreamRequest): AsyncGenerator<Window> {
  const { parameterIds, end } = request;
  let start = request.start;
  let days = 1;

  while (start <= end) {
    const counted = await countDays(db, parameterIds, { start, end }, days);
    let window: Window | undefined;

    for (const { day, count } of counted) {
      const whole = wholeDay(day);

      if (window && window.count + count > VALUES_PER_WINDOW) {
        yield window;
        window = undefined;
      }
      window = {
        start: window?.start ?? Math.max(start, whole.start),
        end: Math.min(end, whole.end),
        count: (window?.count ?? 0) + count,
      };
    }
    if (!window) return;

    yield window;
    start = window.end + 1;
    days = Math.ceil(DAYS_PER_PLAN / parameterIds.length);
  }
}

function cutIntoParts({ start, end, count }: Window): TimeRange[] {
  const seconds = Math.ceil((end - start + 1) / Math.ceil(count / VALUES_PER_PART));
  const parts: TimeRange[] = [];

  for (let from = start; from <= end; from += seconds) {
    parts.push({ start: from, end: Math.min(end, from + seconds - 1) });
  }
  return parts;
}

async function readMoments(
  db: Db,
  { parameterIds, status }: StreamRequest,
  range: TimeRange,
  statements: number,
): Promise<Moment[]> {
  const perStatement = Math.ceil(parameterIds.length / statements);
  const moments = new Map<number, Moment>();

  for (let first = 0; first < parameterIds.length; first += perStatement) {
    const some = parameterIds.slice(first, first + perStatement);
    const ranges = some.map((parameterId) => ({ parameterId, ...range }));

    for (const { parameterId, readings } of await loadDays(db, ranges)) {
      for (const reading of readings) {
        const { time } = reading;
        if (time < range.start || time > range.end || reading.status !== status) continue;

        const moment = moments.get(time) ?? { time, readings: [] };
        moment.readings.push([parameterId, reading]);
        moments.set(time, moment);
      }
    }
  }
  return [...moments.values()].sort((a, b) => a.time - b.time);
}

/**
 * Any range, oldest first, in batches that may be empty. Nothing is read until a batch is asked
 * for, and the database is free in between. The caller has checked visibility.
 */
export async function* streamMoments(db: Db, request: StreamRequest): AsyncGenerator<Moment[]> {
  if (request.parameterIds.length === 0) return;

  // A row is as wide as the parameters are many, however few of them it fills.
  const perBatch = Math.min(2000, Math.ceil(VALUES_PER_WINDOW / request.parameterIds.length));

  for await (const window of planWindows(db, request)) {
    const statements = Math.ceil(window.count / VALUES_PER_WINDOW);

    for (const part of cutIntoParts(window)) {
      const moments = await readMoments(db, request, part, statements);

      do {
        yield moments.splice(0, perBatch);
        await nextTurn();
      } while (moments.length > 0);
    }
  }
}

export interface Position {
  latitude: number;
  longitude: number;
}

/** Where a moving platform was at just these times. */
export async function positionsAt(
  db: Db,
  platformId: number,
  times: readonly number[],
  status: CollectionStatus,
): Promise<Map<number, Position>> {
  const { rows } = await sql<Position & { time: number }>`
    select time, latitude, longitude from track_points
    where platform_id = ${platformId} and time = any(${times}::bigint[])
      and collection_status = ${status}
  `.execute(db);

  return new Map(rows.map(({ time, ...position }) => [time, position]));
}
