import { delivery, invitation, membership, newInvitation } from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem } from '../../../infra/errors';
import type { App } from '../../../infra/http';
import type { Services } from '../../../infra/services';
import { requireRole } from '../../access';
import { openSite } from '../../pages';
import { groupName } from '../change-group';
import { NO_CONTENT, byId } from '../route-options';
import { acceptInvitation, declineInvitation, revokeInvitation } from './answer';
import { invite } from './invite';
import { findInvitations, invitationsTo, isOpen } from './read';

export function addInvitationRoutes(api: App, services: Services): void {
  const { db, settings } = services;
  const { switches } = openSite(settings).brandFolder.brand;
  const list = { 200: z.array(invitation) };

  api.get(
    '/v1/organizations/:id/invitations',
    byId("List your group's unanswered invitations", { response: list }),
    async ({ viewer, params }) => {
      await groupName(db, params.id);
      requireRole(viewer, params.id, 'admin');
      return findInvitations(db, { organization_id: params.id });
    },
  );

  api.post(
    '/v1/organizations/:id/invitations',
    byId('Invite someone to your group by email, or renew their invitation', {
      body: newInvitation,
      response: { 200: invitation.extend({ delivery }) },
    }),
    ({ viewer, params, body }) => {
      if (!switches.inviteGroupMember)
        throw new HttpProblem(403, 'This site sends no invitations.');

      return invite(services, viewer, params.id, body);
    },
  );

  api.delete(
    '/v1/invitations/:id',
    byId("Revoke one of your group's invitations", { response: NO_CONTENT }),
    async ({ viewer, params }, reply) => {
      await revokeInvitation(services, viewer, params.id);
      return reply.code(204).send();
    },
  );

  api.get(
    '/v1/user/invitations',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Groups'],
        summary: 'List the open invitations to your verified email address',
        response: list,
      },
    },
    async ({ viewer }) => (await invitationsTo(db, viewer)).filter(isOpen),
  );

  api.post(
    '/v1/invitations/:id/accept',
    byId('Accept an invitation to your address', { response: { 200: membership } }),
    ({ viewer, params }) => acceptInvitation(services, viewer, params.id),
  );

  api.post(
    '/v1/invitations/:id/decline',
    byId('Decline an invitation to your address', { response: NO_CONTENT }),
    async ({ viewer, params }, reply) => {
      await declineInvitation(services, viewer, params.id);
      return reply.code(204).send();
    },
  );
}
