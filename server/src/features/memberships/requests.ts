import type { Membership } from '@tern/shared/contract';
import { HOUR_SECONDS, activeRole, isPendingMember } from '@tern/shared/domain';
import type { GroupRole } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { countWithin } from '../sign-in';
import { ownUserId } from '../users';
import { gatekeepers } from './announce';
import type { LockedGroup } from './change-group';
import { queueLetter } from './letters';
import type { MembershipRow } from './tables';
import { NO_REQUEST, giveRole, saveMembership } from './write';

/** Asking again renews the request, and mails the admins again. */
export async function requestToJoin(services: Services, group: LockedGroup): Promise<Membership> {
  const { trx, own } = group;
  const { maxJoinRequestsPerSender, maxMembershipRepeats } = services.settings;
  const userId = ownUserId(group.viewer);
  if (activeRole(own)) throw new HttpProblem(409, `You are already a member of ${group.name}.`);

  await countWithin(trx, `join by ${userId}`, maxJoinRequestsPerSender, HOUR_SECONDS);
  await countWithin(trx, `join ${group.id} by ${userId}`, maxMembershipRepeats, HOUR_SECONDS);

  for (const adminId of await gatekeepers(trx, group.memberships)) {
    await queueLetter(services, group, { kind: 'requested', to: adminId, about: userId });
  }

  return saveMembership(group, userId, {
    organization_role: null,
    pending_organization_role: 'member',
    deleted_at: null,
    requested_at: new Date(),
    ...(own?.deleted_at && {
      former_role: own.organization_role,
      former_deleted_at: own.deleted_at,
    }),
  });
}

/** Someone who was archived before they asked is archived again. */
async function removeRequest(group: LockedGroup, request: MembershipRow): Promise<void> {
  const { user_organization_id: id, user_id, former_role, former_deleted_at } = request;

  if (former_role) {
    const former = { organization_role: former_role, deleted_at: former_deleted_at };

    await saveMembership(group, user_id, { ...NO_REQUEST, ...former });
  } else {
    await group.trx.deleteFrom('memberships').where('user_organization_id', '=', id).execute();
  }
}

export function withdrawRequest(group: LockedGroup): Promise<void> {
  if (group.own && isPendingMember(group.own)) return removeRequest(group, group.own);

  throw new HttpProblem(404, `You have no pending request to join ${group.name}.`);
}

function pendingRole(target: MembershipRow): GroupRole {
  if (target.pending_organization_role && !target.deleted_at)
    return target.pending_organization_role;

  throw new HttpProblem(409, 'This request has already been answered.');
}

export async function acceptRequest(
  services: Services,
  group: LockedGroup,
  target: MembershipRow,
  role?: GroupRole,
): Promise<Membership> {
  const asked = pendingRole(target);

  await queueLetter(services, group, {
    kind: 'accepted',
    to: target.user_id,
    about: target.user_id,
  });
  return giveRole(group, target.user_id, role ?? asked);
}

export async function declineRequest(
  services: Services,
  group: LockedGroup,
  target: MembershipRow,
): Promise<void> {
  pendingRole(target);

  await queueLetter(services, group, {
    kind: 'declined',
    to: target.user_id,
    about: target.user_id,
  });
  await removeRequest(group, target);
}
