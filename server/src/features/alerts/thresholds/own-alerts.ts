import type { ObsAlert } from '@tern/shared/contract';
import type { Limits } from '@tern/shared/domain';
import { sql } from 'kysely';
import { inTransaction, type Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import { visibleTo, type Viewer } from '../../access';
import { PARAMETER_COLUMNS } from '../../parameters';
import { ownUserId } from '../../users';
import type { Writer } from '../events/raise';
import { ownEvents, parameterName } from '../events/read';

type Derived = 'alert_type' | 'parameter_name' | 'obs_threshold_alert_configuration' | 'created_at';
type Row = Omit<ObsAlert, Derived> & Limits & { created_at: Date; is_visible: boolean };

/** Another user's alert is answered just as one that does not exist. */
function noSuchAlert(id: number): HttpProblem {
  return new HttpProblem(404, `You have no alert with the id ${id}.`);
}

function toAlert({ min_threshold, max_threshold, is_visible, ...row }: Row): ObsAlert {
  return {
    ...row,
    ...(!is_visible && { platform_name: null, parameter_id: null, state: 'unavailable' }),
    alert_type: 'threshold',
    parameter_name: parameterName(row.parameter_standard_name),
    obs_threshold_alert_configuration: { min_threshold, max_threshold },
    created_at: row.created_at.toISOString(),
  };
}

/** One whose parameter the viewer may no longer see keeps only what the viewer gave it. */
export async function listAlerts(db: Db, viewer: Viewer, id?: number): Promise<ObsAlert[]> {
  const { rows } = await sql<Row>`
    select obs_alert_id, name, obs_dataset_id, platform_name, parameter_id,
      standard_name as parameter_standard_name, name_vocabulary as parameter_name_vocabulary,
      depth as parameter_depth, min_threshold, max_threshold, alerts.created_at,
      coalesce(nullif(fault, 'unavailable'), side, 'watching') as state,
      ${visibleTo(viewer, PARAMETER_COLUMNS)} as is_visible,
      not exists (
        select from ${ownEvents(viewer)}
          and events.obs_alert_id = alerts.obs_alert_id and not acknowledged
      ) as acknowledged
    from alerts join parameters using (parameter_id) join platforms using (platform_id)
    where user_id = ${ownUserId(viewer)} and ${id ? sql`obs_alert_id = ${id}` : sql`true`}
    order by obs_alert_id desc
  `.execute(db);

  return rows.map(toAlert);
}

export async function getAlert(db: Db, viewer: Viewer, id: number): Promise<ObsAlert> {
  const [alert] = await listAlerts(db, viewer, id);
  if (!alert) throw noSuchAlert(id);

  return alert;
}

export function renameAlert(
  { db, notify }: Writer,
  viewer: Viewer,
  id: number,
  name: string,
): Promise<ObsAlert> {
  return inTransaction(db, async (trx) => {
    const alert = await getAlert(trx, viewer, id);

    await trx.updateTable('alerts').set({ name }).where('obs_alert_id', '=', id).execute();
    await trx
      .updateTable('alert_events')
      .set({ alert_name: name })
      .where('obs_alert_id', '=', id)
      .execute();
    await notify.publish(trx, 'notifications', { userIds: [ownUserId(viewer)] });
    return { ...alert, name };
  });
}

/** Its events leave the bell and stay in the history. What was still to be sent is withdrawn. */
export function removeAlert({ db, notify }: Writer, viewer: Viewer, id: number): Promise<void> {
  const userId = ownUserId(viewer);

  return inTransaction(db, async (trx) => {
    const own = await trx
      .selectFrom('alerts')
      .select('obs_alert_id')
      .where('obs_alert_id', '=', id)
      .where('user_id', '=', userId)
      .forUpdate()
      .executeTakeFirst();
    if (!own) throw noSuchAlert(id);

    await sql`
      with dismissed as (
        update alert_events set acknowledged = true where obs_alert_id = ${id}
        returning obs_alert_event_id
      )
      update alert_notices set outcome = 'withdrawn', finished_at = now()
      where outcome is null and obs_alert_event_id in (select * from dismissed)
    `.execute(trx);
    await trx.deleteFrom('alerts').where('obs_alert_id', '=', id).execute();
    await notify.publish(trx, 'notifications', { userIds: [userId] });
  });
}
