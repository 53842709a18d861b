import type { Invitation, Membership } from '@tern/shared/contract';
import { GROUP_ROLES, activeRole } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import { requireRole, type Viewer } from '../../access';
import { ownUserId } from '../../users';
import { changeGroup, type LockedGroup } from '../change-group';
import { giveRole } from '../write';
import { tellInvitee } from './invite';
import { findInvitations, invitationsTo, isOpen } from './read';

/** Takes the invitation out of those that `list` finds, and acts on it. A refusal puts it back. */
async function spend<Result>(
  services: Services,
  viewer: Viewer,
  id: number,
  list: (db: Db) => Promise<Invitation[]>,
  act: (group: LockedGroup, invitation: Invitation) => Promise<Result> | Result,
): Promise<Result> {
  async function find(db: Db): Promise<Invitation> {
    const found = (await list(db)).find(({ invitation_id }) => invitation_id === id);
    if (found) return found;

    throw new HttpProblem(
      404,
      'There is no such invitation. It may have been answered or revoked.',
    );
  }

  return changeGroup(services, viewer, (await find(services.db)).organization_id, async (group) => {
    const invitation = await find(group.trx);

    await group.trx.deleteFrom('invitations').where('invitation_id', '=', id).execute();
    await tellInvitee(services, group.trx, invitation.email);
    return act(group, invitation);
  });
}

export function acceptInvitation(
  services: Services,
  viewer: Viewer,
  id: number,
): Promise<Membership> {
  const own = (db: Db): Promise<Invitation[]> => invitationsTo(db, viewer);

  return spend(services, viewer, id, own, (group, invitation) => {
    if (!isOpen(invitation)) {
      throw new HttpProblem(410, `This invitation has expired. Ask ${group.name} for a new one.`);
    }

    // A member who has since changed to the invited address keeps the higher of the two roles.
    const offered = invitation.organization_role;
    const role = GROUP_ROLES.find((one) => one === offered || one === activeRole(group.own));
    return giveRole(group, ownUserId(viewer), role ?? offered);
  });
}

export function declineInvitation(services: Services, viewer: Viewer, id: number): Promise<void> {
  return spend(
    services,
    viewer,
    id,
    (db) => invitationsTo(db, viewer),
    () => undefined,
  );
}

export function revokeInvitation(services: Services, viewer: Viewer, id: number): Promise<void> {
  const byId = (db: Db): Promise<Invitation[]> => findInvitations(db, { invitation_id: id });

  return spend(services, viewer, id, byId, (group) => requireRole(group.viewer, group.id, 'admin'));
}

/** For a month an expired invitation stays in its group's list, where it can be sent again. */
export async function removeOldInvitations(db: Db): Promise<void> {
  await db
    .deleteFrom('invitations')
    .where('expires_at', '<', sql<Date>`now() - interval '30 days'`)
    .execute();
}
