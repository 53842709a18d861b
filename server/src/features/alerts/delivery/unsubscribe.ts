import { links } from '@tern/shared/domain';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Db } from '../../../infra/database';
import type { App, Feature } from '../../../infra/http';
import { choiceFor, type Choice } from './choices';
import { PAGE_POLICY, unsubscribePage, type PageText } from './unsubscribe-page';

export const UNSUBSCRIBE_PATH = '/v1/unsubscribe';

const NAMES: Record<Choice, string> = {
  obs_alert_email_notifications: 'alert emails',
  obs_alert_sms_notifications: 'alert texts',
  platform_alert_email_notifications: 'platform health emails',
  platform_alert_sms_notifications: 'platform health texts',
};

const UNKNOWN: PageText = {
  heading: 'This link no longer works',
  text: 'It is incomplete, or its notice is too old. Sign in to choose what you are sent.',
};

const options = {
  config: { access: 'public' },
  schema: { hide: true, params: z.object({ token: z.string() }) },
} as const;

async function findChoice(
  db: Db,
  token: string,
): Promise<{ userId: number; choice: Choice } | undefined> {
  if (!/^[\da-f]{32}$/.test(token)) return undefined;

  const row = await db
    .selectFrom('alert_notices')
    .innerJoin(
      'alert_events as events',
      'events.obs_alert_event_id',
      'alert_notices.obs_alert_event_id',
    )
    .select(['events.user_id', 'kind', 'channel'])
    .where('unsubscribe_token', '=', token)
    .executeTakeFirst();

  return row && { userId: row.user_id, choice: choiceFor(row.kind, row.channel) };
}

/** RFC 8058. Only a POST changes anything, because mail scanners open every link. */
export const unsubscribeRoutes: Feature = async (api, { db, messages, settings }) => {
  const settingsUrl = (settings.publicUrl ?? '') + links.alerts('settings');

  const show = (reply: FastifyReply, page: PageText): FastifyReply =>
    reply
      .code(page === UNKNOWN ? 404 : 200)
      .type('text/html; charset=utf-8')
      .headers({
        'content-security-policy': PAGE_POLICY,
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
      })
      .send(unsubscribePage(page, messages.letterhead, settingsUrl).text);

  await api.register((scope: App, _options, done) => {
    // Mail services post either kind of form, and it says nothing that matters.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));

    scope.get(`${UNSUBSCRIBE_PATH}/:token`, options, async ({ params }, reply) => {
      const found = await findChoice(db, params.token);
      if (!found) return show(reply, UNKNOWN);

      return show(reply, {
        heading: `Stop ${NAMES[found.choice]}?`,
        text: 'You will get no more of them, for any platform. The bell on the site will still show every notice.',
        button: 'Unsubscribe',
      });
    });

    scope.post(`${UNSUBSCRIBE_PATH}/:token`, options, async ({ params }, reply) => {
      const found = await findChoice(db, params.token);
      if (!found) return show(reply, UNKNOWN);

      const { userId, choice } = found;
      await db.updateTable('users').set(choice, false).where('user_id', '=', userId).execute();

      return show(reply, {
        heading: 'You are unsubscribed',
        text: `You will get no more ${NAMES[choice]}. The bell on the site will still show every notice.`,
      });
    });
    done();
  });
};
