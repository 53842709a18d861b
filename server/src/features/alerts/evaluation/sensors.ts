import { FLAG, isSampledSite, type PlatformType } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { loadDays } from '../../observations';
import { aggregateFlag } from '../../quality';
import type { Sensor } from '../rules/faults';
import type { Observed } from '../rules/state';

/** This many failed readings in a row are a failing sensor. */
const FAILING_RUN = 3;

export interface KnownSensor extends Sensor {
  parameterId: number;
  platformId: number;
  standardName: string;
}

interface Row extends Omit<KnownSensor, 'isSampled' | 'failingSince'> {
  type: PlatformType;
  newestTimes: number[] | null;
}

/** The active readings of a span, oldest first. The shallowest speaks for a profile. */
export async function loadObserved(
  db: Db,
  parameterId: number,
  start: number,
  end: number,
): Promise<Observed[]> {
  const days = await loadDays(db, [{ parameterId, start, end }]);

  return days
    .flatMap(({ readings }) => readings)
    .filter(({ time, status }) => status === 'active' && time >= start && time <= end)
    .filter(({ time }, index, all) => time !== all[index - 1]?.time)
    .map(({ time, value, qualifier, flags }) => ({
      time,
      value,
      qualifier,
      qartod: aggregateFlag(flags),
    }));
}

async function failingSince(db: Db, row: Row): Promise<number | null> {
  const { parameterId, latest, newestTimes } = row;
  if (latest?.qartod !== FLAG.fail) return null;

  const newest = await loadObserved(db, parameterId, newestTimes?.[0] ?? latest.time, latest.time);
  const run = newest.slice(newest.findLastIndex(({ qartod }) => qartod !== FLAG.fail) + 1);

  return run.length >= FAILING_RUN ? (run[0]?.time ?? null) : null;
}

/** Applies no visibility rule: the caller decides who is told. */
export async function loadSensors(
  db: Db,
  by: 'parameter_id' | 'platform_id',
  ids: number[],
): Promise<KnownSensor[]> {
  const { rows } = await sql<Row>`
    select parameters.parameter_id as "parameterId", platform_id as "platformId",
      standard_name as "standardName", platform_type as type, arrived_at as "arrivedAt",
      interval_seconds as "intervalSeconds", newest_times as "newestTimes",
      case when time is not null then json_build_object(
        'time', time, 'value', value, 'qartod', qartod, 'qualifier', qualifier) end as latest
    from parameters join platforms using (platform_id)
    left join alert_arrivals using (parameter_id)
    left join latest_readings
      on latest_readings.parameter_id = parameters.parameter_id and collection_status = 'active'
    where ${sql.ref(`parameters.${by}`)} = any(${ids}::integer[])
  `.execute(db);
  const sensors: KnownSensor[] = [];

  for (const row of rows) {
    const isSampled = isSampledSite(row.type);

    sensors.push({ ...row, isSampled, failingSince: await failingSince(db, row) });
  }
  return sensors;
}
