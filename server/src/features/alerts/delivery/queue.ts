import { DAY_SECONDS } from '@tern/shared/domain';
import { sql } from 'kysely';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import type { Channel, Outcome } from '../tables';
import { sendNotice, type Notice } from './send-notice';

/** If its sender dies, a notice is due again after this. A slow sender renews its claim. */
const CLAIM_MS = 45_000;
const RENEWAL_MS = 10_000;
const SHORTEST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 300_000;

/** Takes notices that are due and first in their lanes, so that no other replica does. */
async function claim({ db, settings }: Services, channel: Channel, now: Date): Promise<Notice[]> {
  const { rows } = await sql<Notice>`
    with due as materialized (
      select notice_id from alert_notices as notice
      where outcome is null and channel = ${channel} and due_at <= ${now} and not exists (
        select from alert_notices as earlier
        where earlier.outcome is null and earlier.user_id = notice.user_id
          and earlier.lane = notice.lane and earlier.notice_id < notice.notice_id)
      order by due_at, notice_id limit ${settings.alertSendsAtOnce}
      for update skip locked
    )
    update alert_notices set due_at = ${new Date(now.getTime() + CLAIM_MS)}
    from due, alert_events as events
    where alert_notices.notice_id = due.notice_id
      and events.obs_alert_event_id = alert_notices.obs_alert_event_id
    returning alert_notices.*, time_zone, language, raised_at
  `.execute(db);

  return rows;
}

function renewClaim({ db, log }: Services, { notice_id }: Notice): void {
  db.updateTable('alert_notices')
    .set({ due_at: new Date(Date.now() + CLAIM_MS) })
    .where('notice_id', '=', notice_id)
    .execute()
    .catch((error: unknown) => log.warn({ err: error }, "A notice's claim could not be renewed"));
}

async function attempt(services: Services, notice: Notice, now: Date): Promise<void> {
  const { db, settings, log } = services;
  const ageMs = now.getTime() - notice.raised_at.getTime();
  const renewal = setInterval(() => renewClaim(services, notice), RENEWAL_MS).unref();

  const outcome = await sendNotice(services, notice, now).catch((error): Outcome | null => {
    // A service's refusal is in the log already.
    if (!(error instanceof HttpProblem)) log.error({ err: error }, 'A notice could not be made');
    if (ageMs < settings.alertRetryDays * DAY_SECONDS * 1000) return null;

    log.error(`Gave up on an alert's ${notice.channel} to user ${notice.user_id}`);
    return 'expired';
  });
  clearInterval(renewal);

  const waitMs = Math.min(Math.max(ageMs / 10, SHORTEST_WAIT_MS), LONGEST_WAIT_MS);
  await db
    .updateTable('alert_notices')
    .set(outcome ? { outcome, finished_at: now } : { due_at: new Date(now.getTime() + waitMs) })
    .where('notice_id', '=', notice.notice_id)
    .execute();
}

/** Tries some of the notices that are due. False if there are none. */
export async function sendNext(services: Services, channel: Channel, now: Date): Promise<boolean> {
  const notices = await claim(services, channel, now);
  const tries = await Promise.allSettled(notices.map((notice) => attempt(services, notice, now)));

  for (const tried of tries) if (tried.status === 'rejected') throw tried.reason;
  return notices.length > 0;
}

/** No other process has an embedded database, so what is claimed there died with the last one. */
export async function releaseClaims({ db, engine }: Services): Promise<void> {
  if (engine !== 'embedded') return;

  await db
    .updateTable('alert_notices')
    .set({ due_at: new Date() })
    .where('outcome', 'is', null)
    .execute();
}
