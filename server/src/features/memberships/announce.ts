import { activeRole } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import type { MembershipRow } from './tables';

const USERS_IN_A_MESSAGE = 500;

/** Those who answer a group's requests: its admins, or the site's while it has none, as a feed's group. */
export async function gatekeepers(db: Db, memberships: MembershipRow[]): Promise<number[]> {
  const admins = memberships.filter((row) => activeRole(row) === 'admin');
  const siteAdmins = db.selectFrom('users').select('user_id').where('role', '=', 'admin');

  return (admins.length > 0 ? admins : await siteAdmins.execute()).map((row) => row.user_id);
}

/** Tells the open pages of everyone concerned. Those whose role changed may now see more, or less. */
export async function announceChange(
  { notify }: Services,
  trx: Db,
  before: MembershipRow[],
  after: MembershipRow[],
): Promise<void> {
  const formerRoles = new Map(before.map((row) => [row.user_id, activeRole(row)]));
  const changed = after.filter((row) => activeRole(row) !== (formerRoles.get(row.user_id) ?? null));
  const people = [...before, ...after].filter((row) => !row.deleted_at).map((row) => row.user_id);
  const userIds = [...new Set([...people, ...(await gatekeepers(trx, before))])];

  while (userIds.length > 0) {
    await notify.publish(trx, 'notifications', { userIds: userIds.splice(0, USERS_IN_A_MESSAGE) });
  }
  if (changed.length > 0) {
    await notify.publish(trx, 'roles', { userIds: changed.map((row) => row.user_id) });
  }
}
