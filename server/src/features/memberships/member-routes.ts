import { acceptance, member, membership, memberRoleChange } from '@tern/shared/contract';
import { z } from 'zod';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { changeMember } from './change-group';
import { listMembers } from './list-members';
import { acceptRequest, declineRequest } from './requests';
import { archive, changeRole, recover } from './roles';
import { NO_CONTENT, byId } from './route-options';

const PATH = '/v1/user-organizations/:id';

/** The list of a group's people, and what its admins do about them. */
export function addMemberRoutes(api: App, services: Services): void {
  const response = { 200: membership };

  api.get(
    '/v1/organizations/:id/members',
    byId("List a group's members", {
      description: 'For its members. Its admins also get addresses, requests and archived members.',
      response: { 200: z.array(member) },
    }),
    ({ viewer, params }) => listMembers(services, viewer, params.id),
  );

  api.post(
    `${PATH}/accept`,
    byId('Accept a request to join your group', { body: acceptance.nullish(), response }),
    ({ viewer, params, body }) =>
      changeMember(services, viewer, params.id, (group, target) =>
        acceptRequest(services, group, target, body?.organization_role),
      ),
  );

  api.post(
    `${PATH}/decline`,
    byId('Decline a request to join your group', { response: NO_CONTENT }),
    async ({ viewer, params }, reply) => {
      await changeMember(services, viewer, params.id, (group, target) =>
        declineRequest(services, group, target),
      );
      return reply.code(204).send();
    },
  );

  api.put(
    PATH,
    byId("Change a member's role", { body: memberRoleChange, response }),
    ({ viewer, params, body }) =>
      changeMember(services, viewer, params.id, (group, target) =>
        changeRole(services, group, target, body),
      ),
  );

  api.delete(
    PATH,
    byId('Archive a member', { response: NO_CONTENT }),
    async ({ viewer, params }, reply) => {
      await changeMember(services, viewer, params.id, archive);
      return reply.code(204).send();
    },
  );

  api.post(
    `${PATH}/recover`,
    byId('Recover an archived member, in the role that they had', { response }),
    ({ viewer, params }) => changeMember(services, viewer, params.id, recover),
  );
}
