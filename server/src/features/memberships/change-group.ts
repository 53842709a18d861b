import { activeRole } from '@tern/shared/domain';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { loadViewer, requireRole, type Viewer } from '../access';
import { announceChange } from './announce';
import type { MembershipRow } from './tables';

/** A group whose row is locked, as it stood when the lock was won. */
export interface LockedGroup {
  trx: Db;
  id: number;
  name: string;
  memberships: MembershipRow[];
  /** The caller's. */
  own: MembershipRow | undefined;
  /** With the roles that the caller has now, which a change that went first may have taken. */
  viewer: Viewer;
}

export async function groupName(db: Db, id: number): Promise<string> {
  const group = await db
    .selectFrom('organizations')
    .select('name')
    .where('organization_id', '=', id)
    .executeTakeFirst();
  if (!group) throw new HttpProblem(404, `There is no group with the id ${id}.`);

  return group.name;
}

function membershipsOf(db: Db, id: number): Promise<MembershipRow[]> {
  return db.selectFrom('memberships').selectAll().where('organization_id', '=', id).execute();
}

/** The user's row is locked before the group's, in the same order as deleting an account does. */
async function lockGroup(trx: Db, caller: Viewer, id: number): Promise<LockedGroup> {
  const { userId } = caller;

  await trx
    .selectFrom('users')
    .select('user_id')
    .where('user_id', '=', userId)
    .forKeyShare()
    .execute();
  await trx
    .selectFrom('organizations')
    .select('organization_id')
    .where('organization_id', '=', id)
    .forNoKeyUpdate()
    .execute();

  const name = await groupName(trx, id);
  const viewer = userId === null ? caller : await loadViewer(trx, userId);
  if (!viewer) throw new HttpProblem(401, 'This account has been deleted.');

  const memberships = await membershipsOf(trx, id);
  const own = memberships.find((row) => row.user_id === userId);
  return { trx, id, name, memberships, own, viewer };
}

const hasAdmin = (rows: MembershipRow[]): boolean =>
  rows.some((row) => activeRole(row) === 'admin');

/** Every change to a group's people comes through here. They take turns, and none may take its last admin. */
export function changeGroup<Result>(
  services: Services,
  viewer: Viewer,
  organizationId: number,
  change: (group: LockedGroup) => Promise<Result>,
): Promise<Result> {
  return inTransaction(services.db, async (trx) => {
    const group = await lockGroup(trx, viewer, organizationId);
    const result = await change(group);
    const after = await membershipsOf(trx, organizationId);

    if (hasAdmin(group.memberships) && !hasAdmin(after)) {
      throw new HttpProblem(
        409,
        `${group.name} would have no admin. A group always keeps one, so make another member an admin first.`,
      );
    }

    await announceChange(services, trx, group.memberships, after);
    return result;
  });
}

/** A change that one of the group's admins makes to the membership with this id. */
export async function changeMember<Result>(
  services: Services,
  viewer: Viewer,
  id: number,
  change: (group: LockedGroup, target: MembershipRow) => Promise<Result>,
): Promise<Result> {
  const missing = new HttpProblem(
    404,
    `There is no membership with the id ${id}. A request may have been withdrawn or declined.`,
  );
  const found = await services.db
    .selectFrom('memberships')
    .select('organization_id')
    .where('user_organization_id', '=', id)
    .executeTakeFirst();
  if (!found) throw missing;

  return changeGroup(services, viewer, found.organization_id, (group) => {
    requireRole(group.viewer, group.id, 'admin');

    const target = group.memberships.find((row) => row.user_organization_id === id);
    if (!target) throw missing;

    return change(group, target);
  });
}
