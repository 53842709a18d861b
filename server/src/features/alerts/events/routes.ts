import { acknowledgement, alertEvents, alertEventsFilter } from '@tern/shared/contract';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Feature } from '../../../infra/http';
import { ownUserId } from '../../users';
import { listEvents } from './read';

const config = { access: 'signed-in' } as const;
const tags = ['Alerts'];

const LIST = {
  tags,
  summary: 'List what your alerts have told you',
  querystring: alertEventsFilter,
  response: { 200: alertEvents },
};
const ACKNOWLEDGE = {
  tags,
  summary: 'Dismiss alert events',
  description: 'They stay in the history. An id that is not yours is passed over.',
  body: acknowledgement,
  response: { 204: z.undefined().describe('Acknowledged') },
};

export const eventRoutes: Feature = (api, services) => {
  const { db, notify } = services;

  api.get('/v1/obs-alert-events', { config, schema: LIST }, ({ viewer, query }) =>
    listEvents(services, viewer, query),
  );

  api.patch(
    '/v1/obs-alert-event-acknowledgements',
    { config, schema: ACKNOWLEDGE },
    async ({ viewer, body: { obs_alert_event_ids: ids } }, reply) => {
      const userId = ownUserId(viewer);
      const { numAffectedRows } = await sql`
        update alert_events set acknowledged = true
        where user_id = ${userId} and not acknowledged
          and ${ids ? sql`obs_alert_event_id = any(${ids}::integer[])` : sql`true`}
      `.execute(db);

      if (numAffectedRows) await notify.publish(db, 'notifications', { userIds: [userId] });
      return reply.code(204).send();
    },
  );
};
