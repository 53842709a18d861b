import { departure, joinRequest, membership } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { changeGroup } from './change-group';
import { listJoinRequests } from './list-requests';
import { requestToJoin, withdrawRequest } from './requests';
import { leave } from './roles';
import { NO_CONTENT, byId } from './route-options';

/** What people do about their own membership. */
export function addOwnRoutes(api: App, services: Services): void {
  api.get(
    '/v1/join-requests',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Groups'],
        summary: 'List the pending requests to join the groups that you administer',
        response: { 200: z.array(joinRequest) },
      },
    },
    ({ viewer }) => listJoinRequests(services.db, viewer),
  );

  api.post(
    '/v1/organizations/:id/join-requests',
    byId('Ask to join a group, or send your request again', { response: { 200: membership } }),
    ({ viewer, params }) =>
      changeGroup(services, viewer, params.id, (group) => requestToJoin(services, group)),
  );

  api.delete(
    '/v1/organizations/:id/join-requests',
    byId('Withdraw your request to join a group', { response: NO_CONTENT }),
    async ({ viewer, params }, reply) => {
      await changeGroup(services, viewer, params.id, withdrawRequest);
      return reply.code(204).send();
    },
  );

  api.post(
    '/v1/organizations/:id/leave',
    byId('Leave a group', {
      description: 'Its last admin must name a successor.',
      body: departure.nullish(),
      response: NO_CONTENT,
    }),
    async ({ viewer, params, body }, reply) => {
      await changeGroup(services, viewer, params.id, (group) =>
        leave(services, group, body?.successor_id),
      );
      return reply.code(204).send();
    },
  );
}
