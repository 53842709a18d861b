import type { CollectionStatus, Flag, Qualifier } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { aggregateFlag } from '../../quality';
import { groupBy } from '../group-by';
import type { Reading } from '../reading';
import { stepsBetween, usualInterval } from '../series/usual-interval';
import type { DayPart } from './batches';

/** Enough to outvote an outage, and few enough to follow a change of cadence within hours. */
const TIMES_KEPT = 25;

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
function contenders({ readings }: DayPart): Reading[] {
  return [...groupBy(readings, (reading) => reading.status).values()].flatMap((ofStatus) => {
    let times = 0;
    const lastTooOld = ofStatus.findLastIndex(
      ({ time }, index) => time !== ofStatus[index + 1]?.time && ++times > TIMES_KEPT,
    );

    return ofStatus.slice(lastTooOld + 1);
  });
}

/** Each collection status has its own latest reading, so testing never shows through. */
export async function updateLatest(trx: Db, changed: readonly DayPart[]): Promise<void> {
  const byParameter = groupBy(changed, (part) => part.parameterId);
  if (byParameter.size === 0) return;

  const { rows } = await sql<LatestRow>`
    select * from latest_readings where parameter_id = any(${[...byParameter.keys()]}::integer[])
  `.execute(trx);
  const held = new Map(rows.map((row) => [`${row.parameter_id} ${row.collection_status}`, row]));

  const advanced = [...byParameter].flatMap(([id, parts]) => {
    const readings = parts.flatMap(contenders);

    return [...groupBy(readings, (reading) => reading.status)].flatMap(
      ([status, ofStatus]) => advance(held.get(`${id} ${status}`), id, ofStatus) ?? [],
    );
  });
  if (advanced.length === 0) return;

  await sql`
    insert into latest_readings
    select * from json_populate_recordset(null::latest_readings, ${JSON.stringify(advanced)}::json)
    on conflict (parameter_id, collection_status) do update set
      time = excluded.time, value = excluded.value, depth = excluded.depth,
      qartod = excluded.qartod, qualifier = excluded.qualifier,
      interval_seconds = excluded.interval_seconds, newest_times = excluded.newest_times
  `.execute(trx);
}
