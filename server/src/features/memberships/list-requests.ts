import type { JoinRequest } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Viewer } from '../access';
import { ownUserId } from '../users';
import { NAME_COLUMNS, nameOf } from './names';

/** The requests that wait for this user. A site admin also answers for groups that have no admin. */
export async function listJoinRequests(db: Db, viewer: Viewer): Promise<JoinRequest[]> {
  const withAdmin = db
    .selectFrom('memberships')
    .select('organization_id')
    .where('organization_role', '=', 'admin')
    .where('deleted_at', 'is', null);
  const own = withAdmin.where('user_id', '=', ownUserId(viewer));

  const rows = await db
    .selectFrom('memberships as asked')
    .innerJoin('organizations', 'organizations.organization_id', 'asked.organization_id')
    .innerJoin('users', 'users.user_id', 'asked.user_id')
    .select(['user_organization_id', 'asked.organization_id', 'name', 'email', ...NAME_COLUMNS])
    .select(sql<Date>`coalesce(requested_at, asked.created_at)`.as('sent_at'))
    .where('pending_organization_role', 'is not', null)
    .where('deleted_at', 'is', null)
    .where((eb) =>
      eb.or([
        eb('asked.organization_id', 'in', own),
        ...(viewer.isSiteAdmin ? [eb('asked.organization_id', 'not in', withAdmin)] : []),
      ]),
    )
    .orderBy('sent_at', 'desc')
    .execute();

  return rows.map((row) => ({
    user_organization_id: row.user_organization_id,
    organization_id: row.organization_id,
    organization_name: row.name,
    requester_name: nameOf(row) ?? row.email ?? 'Someone',
    created_at: row.sent_at.toISOString(),
  }));
}
