import { sql, type RawBuilder, type Selectable, type SqlBool } from 'kysely';
import type { Db } from '../../../infra/database';
import { USER_SEES_PARAMETER } from '../audience';
import { raiseEvents, type NewEvent, type Writer } from '../events/raise';
import { stateOf, type Alert, type Step } from '../rules/state';
import type { AlertsTable } from '../tables';

/** The alerts of one transaction. */
export const ALERTS_AT_ONCE = 500;

export interface LoadedAlert extends Selectable<AlertsTable>, Alert {
  platform_id: number;
  is_visible: boolean;
}

/** The first alerts that meet a condition, under `withAlertsLock`. */
export async function loadAlerts(trx: Db, condition: RawBuilder<SqlBool>): Promise<LoadedAlert[]> {
  const { rows } = await sql<LoadedAlert>`
    select alerts.*, platform_id, obs_alert_notification_frequency as reminder_seconds,
      ${USER_SEES_PARAMETER} as is_visible
    from alerts join users using (user_id) join parameters using (parameter_id)
      join platforms using (platform_id)
    where ${condition}
    order by obs_alert_id limit ${ALERTS_AT_ONCE}
  `.execute(trx);

  return rows;
}

function toEvent(alert: LoadedAlert, { news }: Step): NewEvent[] {
  if (!news) return [];

  const { user_id, obs_alert_id, name, platform_id, time_zone, language } = alert;
  const { min_threshold, max_threshold } = alert;
  const parameter_id = news.kind === 'sensor_unavailable' ? null : alert.parameter_id;
  const about = { obs_alert_id, alert_name: name, platform_id, parameter_id };

  return [{ user_id, ...about, min_threshold, max_threshold, time_zone, language, news }];
}

/** Saves the states that a rule changes, together with the events that it raises. */
export async function applyRule(
  writer: Writer,
  alerts: readonly LoadedAlert[],
  rule: (alert: LoadedAlert) => Step,
  raisedAt: Date,
): Promise<void> {
  const changes = alerts
    .map((alert) => ({ alert, step: rule(alert) }))
    .filter(
      ({ alert, step }) => JSON.stringify(stateOf(alert)) !== JSON.stringify(stateOf(step.state)),
    );
  if (changes.length === 0) return;

  const states = changes.map(({ alert: { obs_alert_id }, step }) => ({
    obs_alert_id,
    ...step.state,
  }));
  const { rows } = await sql<{ obs_alert_id: number }>`
    update alerts set side = next.side, told_time = next.told_time,
      inside_since = next.inside_since, fault = next.fault, fault_told_at = next.fault_told_at
    from json_populate_recordset(null::alerts, ${JSON.stringify(states)}::json) as next
    where alerts.obs_alert_id = next.obs_alert_id
      and alerts.obs_alert_id = any(${states.map((one) => one.obs_alert_id)}::integer[])
    returning alerts.obs_alert_id
  `.execute(writer.db);

  // One that was deleted meanwhile raises nothing.
  const saved = new Set(rows.map((row) => row.obs_alert_id));
  const events = changes
    .filter(({ alert }) => saved.has(alert.obs_alert_id))
    .flatMap(({ alert, step }) => toEvent(alert, step));

  await raiseEvents(writer, events, raisedAt);
}
