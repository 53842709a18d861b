import { DAY_SECONDS } from '@tern/shared/domain';
import type { Selectable } from 'kysely';
import type { Db } from '../../../infra/database';
import { siteUrlOf } from '../../../infra/folder/server-address';
import type { Services } from '../../../infra/services';
import { loadViewer } from '../../access';
import { findEvent } from '../events/read';
import type { EventsTable, NoticesTable, Outcome } from '../tables';
import { choiceFor } from './choices';
import { composeMail, composeSms, type Letter } from './compose';
import { UNSUBSCRIBE_PATH } from './unsubscribe';

export type Notice = Selectable<NoticesTable> &
  Pick<EventsTable, 'time_zone' | 'language' | 'raised_at'>;

async function textsInLastDay(db: Db, userId: number, now: Date): Promise<number> {
  const sent = await db
    .selectFrom('alert_notices')
    .select('notice_id')
    .where((where) => where.and({ user_id: userId, channel: 'sms', outcome: 'sent' }))
    .where('finished_at', '>', new Date(now.getTime() - DAY_SECONDS * 1000))
    .execute();

  return sent.length;
}

/** What the user may see, wants and has verified is asked now, as the notice may have waited. */
export async function sendNotice(services: Services, notice: Notice, now: Date): Promise<Outcome> {
  const { db, settings, messages } = services;
  const { user_id, channel } = notice;
  const viewer = await loadViewer(db, user_id);
  const event = viewer && (await findEvent(services, viewer, notice.obs_alert_event_id));
  const user = await db
    .selectFrom('users')
    .selectAll()
    .where('user_id', '=', user_id)
    .executeTakeFirst();
  if (!event || !user?.[choiceFor(event.alert, channel)]) return 'withdrawn';

  const to =
    channel === 'email'
      ? user.email_verified && user.email
      : user.phone_number_verified && user.phone_number;
  if (!to) return 'withdrawn';

  const siteUrl = await siteUrlOf(settings);
  const apiUrl = `${settings.apiUrl?.replace(/\/api$/, '') ?? siteUrl}/api`;
  const letter: Letter = {
    event,
    user,
    timeZone: notice.time_zone ?? settings.alertTimeZone,
    language: notice.language ?? 'en-US',
    siteUrl,
    unsubscribeUrl: `${apiUrl}${UNSUBSCRIBE_PATH}/${notice.unsubscribe_token}`,
    nowSeconds: now.getTime() / 1000,
  };

  if (channel === 'email') {
    const id = `alert-${notice.notice_id}-${notice.raised_at.getTime()}`;

    await messages.sendMail({ to, id, ...composeMail(letter) });
    return 'sent';
  }

  const left = settings.maxAlertSmsPerDay - (await textsInLastDay(db, user_id, now));
  if (left <= 0) return 'capped';

  await messages.sendSms({ to, text: composeSms(letter, messages.siteName, left === 1) });
  return 'sent';
}
