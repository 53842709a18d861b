import { DAY_SECONDS } from '@tern/shared/domain';
import { sql, type Selectable } from 'kysely';
import type { Services } from '../../../infra/services';
import type { Writer } from '../events/raise';
import { takeReadings } from '../rules/thresholds';
import type { ChecksTable } from '../tables';
import { withAlertsLock } from './lock';
import { loadObserved } from './sensors';
import { ALERTS_AT_ONCE, applyRule, loadAlerts } from './steps';

type Check = Selectable<ChecksTable>;

/** How far before its newest reading a batch is looked at. */
const REACH_SECONDS = DAY_SECONDS;
const RETRY_MS = 30_000;

/** The oldest one, passing over a parameter whose evaluation has failed and waits for a retry. */
async function nextCheck({ db: trx }: Writer, now: Date): Promise<Check | undefined> {
  const { rows } = await sql<Check>`
    select * from alert_checks
    where parameter_id not in (select parameter_id from alert_checks where retry_at > ${now})
    order by check_id limit 1
  `.execute(trx);

  return rows[0];
}

async function evaluate(writer: Writer, check: Check): Promise<void> {
  const { db: trx } = writer;
  const { check_id, parameter_id, previous_time, time, created_at } = check;
  const start = Math.min(time, Math.max((previous_time ?? -Infinity) + 1, time - REACH_SECONDS));
  const readings = await loadObserved(trx, parameter_id, start, time);

  // An alert made since the reading arrived has already been compared with it.
  const alerts = await loadAlerts(
    trx,
    sql`parameter_id = ${parameter_id} and obs_alert_id > ${check.done_to_alert_id}
      and alerts.created_at < (select created_at from alert_checks where check_id = ${check_id})`,
  );
  const visible = alerts.filter(({ is_visible }) => is_visible);
  await applyRule(writer, visible, (alert) => takeReadings(alert, readings), created_at);

  const last = alerts[ALERTS_AT_ONCE - 1];
  const rest = last
    ? sql`update alert_checks set done_to_alert_id = ${last.obs_alert_id} where check_id = ${check_id}`
    : sql`
        with done as (delete from alert_checks where check_id = ${check_id} returning *)
        insert into alert_arrivals
        select parameter_id, extract(epoch from created_at) from done
        where time is distinct from previous_time
        on conflict (parameter_id) do update set arrived_at = excluded.arrived_at`;
  await rest.execute(trx);
}

/** Evaluates some of the alerts whose parameter has a new latest reading. False if there are none. */
export async function evaluateNext({ db, notify, log }: Services, now: Date): Promise<boolean> {
  let check: Check | undefined;

  try {
    await withAlertsLock(db, async (trx) => {
      check = await nextCheck({ db: trx, notify }, now);
      if (check) await evaluate({ db: trx, notify }, check);
    });
  } catch (error) {
    if (!check) throw error;

    log.error({ err: error }, `The alerts on parameter ${check.parameter_id} were not evaluated`);
    await db
      .updateTable('alert_checks')
      .set({ retry_at: new Date(now.getTime() + RETRY_MS) })
      .where('check_id', '=', check.check_id)
      .execute();
  }
  return check !== undefined;
}
