import type { Membership, MemberRoleChange } from '@tern/shared/contract';
import { activeRole } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { requireRole } from '../access';
import type { LockedGroup } from './change-group';
import { queueLetter } from './letters';
import type { MembershipRow } from './tables';
import { dropInvitation, giveRole, saveMembership } from './write';

function requireActive(target: MembershipRow): void {
  if (!activeRole(target)) throw new HttpProblem(409, 'This person is not an active member.');
}

async function tellOfPromotion(
  services: Services,
  group: LockedGroup,
  row: MembershipRow,
): Promise<void> {
  if (row.organization_role === 'admin' || row === group.own) return;

  await queueLetter(services, group, { kind: 'promoted', to: row.user_id, about: row.user_id });
}

async function handOver(
  services: Services,
  group: LockedGroup,
  outgoing: MembershipRow,
  successorId: number | undefined,
): Promise<void> {
  if (successorId === undefined) return;
  requireRole(group.viewer, group.id, 'admin');

  const successor = group.memberships.find((row) => row.user_organization_id === successorId);
  if (!successor || successor === outgoing || !activeRole(successor)) {
    throw new HttpProblem(409, `The new admin must be another active member of ${group.name}.`);
  }

  await tellOfPromotion(services, group, successor);
  await giveRole(group, successor.user_id, 'admin');
}

export async function changeRole(
  services: Services,
  group: LockedGroup,
  target: MembershipRow,
  { organization_role: role, successor_id }: MemberRoleChange,
): Promise<Membership> {
  requireActive(target);

  await handOver(services, group, target, successor_id);
  if (role === 'admin') await tellOfPromotion(services, group, target);
  return giveRole(group, target.user_id, role);
}

/** The role is kept, for Recover. */
export async function archive(group: LockedGroup, target: MembershipRow): Promise<void> {
  const { user_id, organization_role } = target;
  requireActive(target);

  await dropInvitation(group, user_id);
  await saveMembership(group, user_id, { organization_role, deleted_at: new Date() });
}

export function recover(group: LockedGroup, target: MembershipRow): Promise<Membership> {
  const { user_id, organization_role, deleted_at } = target;
  if (!organization_role || !deleted_at) throw new HttpProblem(409, 'This person is not archived.');

  return giveRole(group, user_id, organization_role);
}

export async function leave(
  services: Services,
  group: LockedGroup,
  successorId: number | undefined,
): Promise<void> {
  const { own } = group;
  if (!own || !activeRole(own))
    throw new HttpProblem(404, `You are not a member of ${group.name}.`);

  await handOver(services, group, own, successorId);
  await archive(group, own);
}
