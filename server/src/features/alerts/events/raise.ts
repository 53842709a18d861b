import { FLAG, type Limits } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Services } from '../../../infra/services';
import type { News } from '../rules/state';
import type { Locale } from '../tables';

export type Writer = Pick<Services, 'db' | 'notify'>;

export interface NewEvent extends Limits, Locale {
  user_id: number;
  /** Both are null for platform health. */
  obs_alert_id: number | null;
  alert_name: string | null;
  platform_id: number;
  parameter_id: number | null;
  news: News;
}

/** For at most 500 users. The events and their mail and SMS commit with the caller's change. */
export async function raiseEvents(
  { db: trx, notify }: Writer,
  events: readonly NewEvent[],
  raisedAt: Date,
): Promise<void> {
  if (events.length === 0) return;

  const rows = events.map(({ news: { kind, reading, time, reminder = false }, ...event }) => ({
    ...event,
    ...reading,
    kind,
    time: reading?.time ?? time,
    unconfirmed: reading?.qartod === FLAG.suspect,
    reminder,
  }));
  const columns = sql`user_id, obs_alert_id, alert_name, platform_id, parameter_id, kind, value,
    qualifier, time, min_threshold, max_threshold, unconfirmed, reminder, time_zone, language`;

  // All of a user's texts share a lane, so that the daily cap is counted by one sender at a time.
  await sql`
    with raised as (
      insert into alert_events (${columns}, raised_at)
      select ${columns}, ${raisedAt}
      from json_populate_recordset(null::alert_events, ${JSON.stringify(rows)}::json)
      returning *
    )
    insert into alert_notices (obs_alert_event_id, user_id, channel, lane, due_at)
    select obs_alert_event_id, user_id, channel, lane, ${new Date()}
    from raised join users using (user_id), lateral (values
      ('email', coalesce('alert ' || obs_alert_id, 'platform ' || platform_id), email_verified,
        obs_alert_email_notifications, platform_alert_email_notifications),
      ('sms', 'sms', phone_number_verified,
        obs_alert_sms_notifications, platform_alert_sms_notifications)
    ) as way (channel, lane, is_verified, for_alerts, for_health)
    where is_verified and case when obs_alert_id is null then for_health else for_alerts end
    order by obs_alert_event_id
  `.execute(trx);

  const userIds = [...new Set(events.map((event) => event.user_id))];
  await notify.publish(trx, 'notifications', { userIds });
}
