import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import type { Services } from '../../../infra/services';
import { USER_SEES_PARAMETER } from '../audience';
import { faultOf, hasSettled, takeTime } from '../rules/faults';
import { stateOf, type Step } from '../rules/state';
import { withAlertsLock } from './lock';
import { loadSensors } from './sensors';
import { ALERTS_AT_ONCE, applyRule, loadAlerts, type LoadedAlert } from './steps';

const PARAMETERS_AT_ONCE = 25;

async function watchedAfter(db: Db, parameterId: number): Promise<number[]> {
  const { rows } = await sql<{ parameter_id: number }>`
    select distinct parameter_id from alerts where parameter_id > ${parameterId}
    order by parameter_id limit ${PARAMETERS_AT_ONCE}
  `.execute(db);

  return rows.map((row) => row.parameter_id);
}

/** Takes the next of these parameters' alerts that time has changed, and returns them. */
async function watchSome(
  { db: trx, notify, settings }: Services,
  parameterIds: number[],
  afterAlertId: number,
  now: Date,
): Promise<LoadedAlert[]> {
  const seconds = now.getTime() / 1000;
  const sensors = await loadSensors(trx, 'parameter_id', parameterIds);
  const byId = new Map(sensors.map((sensor) => [sensor.parameterId, sensor]));
  const faults = Object.fromEntries(
    sensors.map((sensor) => [sensor.parameterId, faultOf(sensor, settings, seconds)]),
  );
  const settled = sensors.filter((one) => hasSettled(one, seconds)).map((one) => one.parameterId);

  // A parameter with a reading that waits to be evaluated has its turn in the next round.
  const alerts = await loadAlerts(
    trx,
    sql`parameter_id = any(${parameterIds}::integer[]) and obs_alert_id > ${afterAlertId}
      and parameter_id not in (select parameter_id from alert_checks)
      and (
        fault is distinct from case when ${USER_SEES_PARAMETER}
          then ${JSON.stringify(faults)}::jsonb ->> parameter_id::text else 'unavailable' end
        or (inside_since is not null and parameter_id = any(${settled}::integer[])))`,
  );

  const rule = (alert: LoadedAlert): Step => {
    const sensor = byId.get(alert.parameter_id);
    const fault = alert.is_visible ? (faults[alert.parameter_id] ?? null) : 'unavailable';

    return sensor ? takeTime(alert, sensor, fault, seconds) : { state: stateOf(alert) };
  };
  await applyRule({ db: trx, notify }, alerts, rule, now);
  return alerts;
}

/** Tells people when an alert can no longer warn them, and gives slow sensors their all clear. */
export async function watchSensors(
  services: Services,
  now: Date,
  signal?: AbortSignal,
): Promise<void> {
  const { db } = services;
  let ids = await watchedAfter(db, 0);

  while (ids.length > 0) {
    for (let after: number | undefined = 0; after !== undefined;) {
      signal?.throwIfAborted();

      const from: number = after;
      const taken = await withAlertsLock(db, (trx) =>
        watchSome({ ...services, db: trx }, ids, from, now),
      );
      after = taken[ALERTS_AT_ONCE - 1]?.obs_alert_id;
    }
    ids = await watchedAfter(db, Math.max(...ids));
  }
}
