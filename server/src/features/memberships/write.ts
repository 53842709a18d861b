import type { Membership } from '@tern/shared/contract';
import { sql, type Updateable } from 'kysely';
import type { GroupRole, Tables } from '../../infra/database';
import type { LockedGroup } from './change-group';
import { toMembership } from './tables';

type Columns = Updateable<Tables['memberships']>;

export const NO_REQUEST = {
  pending_organization_role: null,
  requested_at: null,
  former_role: null,
  former_deleted_at: null,
} satisfies Columns;

/** Adds the user's row, or changes the one that there is. */
export async function saveMembership(
  { trx, id }: LockedGroup,
  userId: number,
  columns: Columns & Required<Pick<Columns, 'organization_role'>>,
): Promise<Membership> {
  const row = await trx
    .insertInto('memberships')
    .values({ ...columns, organization_id: id, user_id: userId })
    .onConflict((conflict) => conflict.columns(['user_id', 'organization_id']).doUpdateSet(columns))
    .returningAll()
    .executeTakeFirstOrThrow();

  return toMembership(row);
}

/** An invitation left open would let someone undo their own archiving or demotion. */
export async function dropInvitation({ trx, id }: LockedGroup, userId: number): Promise<void> {
  const address = trx
    .selectFrom('users')
    .select(sql<string>`lower(email)`.as('email'))
    .where('user_id', '=', userId)
    .where('email_verified', '=', true);

  await trx
    .deleteFrom('invitations')
    .where('organization_id', '=', id)
    .where('email', 'in', address)
    .execute();
}

/** Makes the user an active member in this role, whatever they were. */
export async function giveRole(
  group: LockedGroup,
  userId: number,
  role: GroupRole,
): Promise<Membership> {
  await dropInvitation(group, userId);
  return saveMembership(group, userId, {
    ...NO_REQUEST,
    organization_role: role,
    deleted_at: null,
  });
}
