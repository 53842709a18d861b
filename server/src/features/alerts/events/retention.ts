import { DAY_SECONDS } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Services } from '../../../infra/services';

const EVENTS_AT_ONCE = 1000;

/** Their notices go with them. */
export async function removeOldEvents({ db, settings }: Services, now: Date): Promise<void> {
  const before = new Date(now.getTime() - settings.alertRetentionDays * DAY_SECONDS * 1000);
  const removeSome = sql`
    delete from alert_events where obs_alert_event_id in (
      select obs_alert_event_id from alert_events where raised_at < ${before}
      limit ${EVENTS_AT_ONCE})`;

  while ((await removeSome.execute(db)).numAffectedRows);
}
