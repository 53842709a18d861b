import type { NewAlert, ObsAlert, Parameter } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import type { Viewer } from '../../access';
import { withReadingsLock } from '../../observations';
import { findParameterKind, listParameters } from '../../parameters';
import { getDataset } from '../../platforms';
import { ownUserId } from '../../users';
import { withAlertsLock } from '../evaluation/lock';
import { loadSensors } from '../evaluation/sensors';
import { applyRule, loadAlerts, type LoadedAlert } from '../evaluation/steps';
import { parameterName } from '../events/read';
import { faultOf } from '../rules/faults';
import { ARMED, type Step } from '../rules/state';
import { takeReadings } from '../rules/thresholds';
import { getAlert } from './own-alerts';

/** Depths are stored to the millimetre. */
const SAME_DEPTH_METERS = 0.0005;

async function findParameter(db: Db, viewer: Viewer, body: NewAlert): Promise<Parameter> {
  const { parameter_standard_name: name, parameter_name_vocabulary: vocabulary } = body;
  const { parameter_depth: depth = null } = body;
  const { platform_id } = await getDataset(db, viewer, body.obs_dataset_id);
  const named = (await listParameters(db, viewer, { platformIds: [platform_id] })).filter(
    (one) => one.standard_name === name && (!vocabulary || one.name_vocabulary === vocabulary),
  );
  if (named.length === 0) {
    throw new HttpProblem(422, `parameter_standard_name: this platform does not measure ${name}`);
  }

  const offered = findParameterKind(name)?.configuration.alerts;
  const range = offered?.threshold_min ?? offered?.threshold_max ?? null;
  if (range === null || named.every(({ profiling }) => profiling)) {
    throw new HttpProblem(422, `parameter_standard_name: ${name} takes no alerts on this platform`);
  }

  const found =
    depth === null && named.length === 1
      ? named[0]
      : named.find((one) => Math.abs((one.depth ?? 0) - (depth ?? 0)) < SAME_DEPTH_METERS);
  if (found) return found;

  const depths = named.map((one) => one.depth ?? 0).join(', ');
  throw new HttpProblem(422, `parameter_depth: must be one of ${depths}`);
}

/** A limit that a current reading has already passed is told at once. A fault shows in its state. */
async function begin({ db: trx, notify, settings }: Services, id: number): Promise<void> {
  const now = new Date();
  const alerts = await loadAlerts(trx, sql`obs_alert_id = ${id}`);
  const parameterIds = alerts.map((alert) => alert.parameter_id);
  const [sensor] = await loadSensors(trx, 'parameter_id', parameterIds);
  const fault = sensor ? faultOf(sensor, settings, now.getTime() / 1000) : null;

  const rule = (alert: LoadedAlert): Step =>
    sensor?.latest && !fault
      ? takeReadings(alert, [sensor.latest])
      : { state: { ...ARMED, fault } };
  await applyRule({ db: trx, notify }, alerts, rule, now);
}

export async function createAlert(
  services: Services,
  viewer: Viewer,
  body: NewAlert,
): Promise<ObsAlert> {
  const { db, settings } = services;
  const user_id = ownUserId(viewer);
  const { parameter_id, platform_id, standard_name } = await findParameter(db, viewer, body);
  const { name = `${parameterName(standard_name)} Threshold`, time_zone, language } = body;
  const limits = body.obs_threshold_alert_configuration;

  async function add(trx: Db): Promise<ObsAlert> {
    const held = await trx
      .selectFrom('alerts')
      .select('name')
      .where('user_id', '=', user_id)
      .execute();
    if (held.length >= settings.maxAlerts) {
      throw new HttpProblem(
        422,
        `You can keep at most ${settings.maxAlerts} alerts. Remove one first.`,
      );
    }

    const { obs_alert_id: id } = await trx
      .insertInto('alerts')
      .values({ user_id, parameter_id, name, time_zone, language, ...limits })
      .returning('obs_alert_id')
      .executeTakeFirstOrThrow();

    await begin({ ...services, db: trx }, id);
    return getAlert(trx, viewer, id);
  }

  // Without the first lock, a reading that is being stored and the alert could miss each other.
  return withReadingsLock(db, platform_id, (trx) => withAlertsLock(trx, add));
}
