import type { CollectionStatus, Flag, Qualifier } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { aggregateFlag } from '../../quality';
import { groupBy } from '../group-by';
import { dayOf, type Reading } from '../reading';
import { stepsBetween, usualInterval } from '../series/usual-interval';
import { wholeDay, type DayPart } from './batches';
import { loadDays } from './days';

/** Enough to outvote an outage, and few enough to follow a change of cadence within hours. */
const TIMES_KEPT = 25;

/** In the year 1696. */
const BEFORE_ANY_DAY = -100_000;

interface LatestRow {
  parameter_id: number;
  collection_status: CollectionStatus;
  time: number;
  value: number;
  depth: number | null;
  qartod: Flag;
  qualifier: Qualifier | null;
  interval_seconds: number | null;
  newest_times: number[];
}

/** A profile's readings share a time, and the shallowest speaks for it. */
function supersedes(reading: Reading, held: Pick<Reading, 'time' | 'depth'>): boolean {
  return reading.time === held.time
    ? (reading.depth ?? 0) <= (held.depth ?? 0)
    : reading.time > held.time;
}

/** The row once the changed readings are in, or nothing where they are too old to matter. */
function advance(
  old: LatestRow | undefined,
  parameterId: number,
  changed: readonly Reading[],
): LatestRow | undefined {
  const newest = changed.reduce((held, reading) => (supersedes(reading, held) ? reading : held));
  const times = new Set([...(old?.newest_times ?? []), ...changed.map(({ time }) => time)]);
  const newestTimes = [...times].sort((a, b) => a - b).slice(-TIMES_KEPT);
  const cadence = {
    newest_times: newestTimes,
    interval_seconds: usualInterval(stepsBetween(newestTimes)),
  };

  if (old && !supersedes(newest, old)) {
    return String(newestTimes) === String(old.newest_times) ? undefined : { ...old, ...cadence };
  }

  const { time, value, depth, qualifier, flags, status } = newest;
  const key = { parameter_id: parameterId, collection_status: status };

  return { ...key, time, value, depth, qualifier, qartod: aggregateFlag(flags), ...cadence };
}

/** The readings at the last few times of each status. A back-fill's other readings cannot matter. */
function contenders(parts: readonly Pick<DayPart, 'readings'>[]): Reading[] {
  const newest = new Map<CollectionStatus, { time: number; times: number }>();
  const found: Reading[] = [];
  let full: CollectionStatus | undefined;

  for (const { readings } of parts.toReversed()) {
    for (const reading of readings.toReversed()) {
      const { status, time } = reading;
      if (status === full) continue;

      const seen = newest.get(status) ?? { time, times: 1 };

      if (time !== seen.time) seen.times += 1;
      seen.time = time;
      newest.set(status, seen);

      if (seen.times > TIMES_KEPT) full = status;
      else found.push(reading);
    }
  }
  return found.reverse();
}

async function loadRows(trx: Db, parameterIds: readonly number[]): Promise<LatestRow[]> {
  if (parameterIds.length === 0) return [];

  const { rows } = await sql<LatestRow>`
    select * from latest_readings where parameter_id = any(${parameterIds}::integer[])
  `.execute(trx);

  return rows;
}

async function saveLatest(trx: Db, rows: readonly LatestRow[]): Promise<void> {
  if (rows.length === 0) return;

  await sql`
    insert into latest_readings
    select * from json_populate_recordset(null::latest_readings, ${JSON.stringify(rows)}::json)
    on conflict (parameter_id, collection_status) do update set
      time = excluded.time, value = excluded.value, depth = excluded.depth,
      qartod = excluded.qartod, qualifier = excluded.qualifier,
      interval_seconds = excluded.interval_seconds, newest_times = excluded.newest_times
  `.execute(trx);
}

/** Each collection status has its own latest reading, so testing never shows through. */
export async function updateLatest(trx: Db, changed: readonly DayPart[]): Promise<void> {
  const byParameter = groupBy(changed, (part) => part.parameterId);
  const rows = await loadRows(trx, [...byParameter.keys()]);
  const held = new Map(rows.map((row) => [`${row.parameter_id} ${row.collection_status}`, row]));

  const advanced = [...byParameter].flatMap(([id, parts]) => {
    const readings = contenders(parts.toSorted((a, b) => a.day - b.day));

    return [...groupBy(readings, (reading) => reading.status)].flatMap(
      ([status, ofStatus]) => advance(held.get(`${id} ${status}`), id, ofStatus) ?? [],
    );
  });

  await saveLatest(trx, advanced);
}

/** Enough of the newest readings of a status to fill its row, none of them after the row's time. */
async function findNewest(trx: Db, held: LatestRow): Promise<Reading[]> {
  const { parameter_id: parameterId, collection_status: status } = held;
  let found: Reading[] = [];

  for (let end = held.time, days = 2; ; days = Math.min(days * 4, 128)) {
    const { rows } = await sql<{ day: number }>`
      select day from packed_days where parameter_id = ${parameterId} and day <= ${dayOf(end)}
      order by day desc offset ${days - 1} limit 1
    `.execute(trx);
    const { start } = wholeDay(rows[0]?.day ?? BEFORE_ANY_DAY);
    const page = await loadDays(trx, [{ parameterId, start, end }]);
    const ofStatus = page.flatMap(({ readings }) => readings.filter((r) => r.status === status));

    found = contenders([{ readings: ofStatus }, { readings: found }]);
    if (!rows[0] || new Set(found.map(({ time }) => time)).size >= TIMES_KEPT) return found;
    end = start - 1;
  }
}

/** Looks through the store again wherever a removed reading was among the newest. */
export async function rebuildLatest(trx: Db, removed: readonly DayPart[]): Promise<void> {
  const byParameter = groupBy(removed, (part) => part.parameterId);

  for (const held of await loadRows(trx, [...byParameter.keys()])) {
    const { parameter_id: id, collection_status: status, newest_times: times } = held;
    const isAmongNewest = (gone: Reading): boolean =>
      gone.status === status && gone.time >= (times[0] ?? held.time);
    if (!byParameter.get(id)?.some(({ readings }) => readings.some(isAmongNewest))) continue;

    const newest = await findNewest(trx, held);
    const row = newest.length > 0 && advance(undefined, id, newest);

    if (row) await saveLatest(trx, [row]);
    else {
      await sql`
        delete from latest_readings where parameter_id = ${id} and collection_status = ${status}
      `.execute(trx);
    }
  }
}
