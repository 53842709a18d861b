import type { Invitation } from '@tern/shared/contract';
import type { Db } from '../../../infra/database';
import type { Viewer } from '../../access';
import { ownUserId } from '../../users';
import { NAME_COLUMNS, nameOf } from '../names';

type Filter = { invitation_id: number } | { organization_id: number } | { email: string };

/** Newest first, with the expired ones. */
export async function findInvitations(db: Db, filter: Filter): Promise<Invitation[]> {
  const rows = await db
    .selectFrom(
      db
        .selectFrom('invitations')
        .selectAll()
        .where((eb) => eb.and(filter))
        .as('found'),
    )
    .innerJoin('organizations', 'organizations.organization_id', 'found.organization_id')
    .leftJoin('users', 'users.user_id', 'found.inviter_user_id')
    .selectAll('found')
    .select(['name', ...NAME_COLUMNS])
    .orderBy('invitation_id', 'desc')
    .execute();

  return rows.map((row) => ({
    invitation_id: row.invitation_id,
    organization_id: row.organization_id,
    organization_name: row.name,
    email: row.email,
    organization_role: row.organization_role,
    inviter_name: nameOf(row),
    sent_at: row.sent_at.toISOString(),
    expires_at: row.expires_at.toISOString(),
  }));
}

export function isOpen({ expires_at }: Invitation): boolean {
  return Date.parse(expires_at) > Date.now();
}

/** An invitation belongs to whoever has proved that its address is theirs, so its link holds no secret. */
export async function invitationsTo(db: Db, viewer: Viewer): Promise<Invitation[]> {
  const user = await db
    .selectFrom('users')
    .select('email')
    .where('user_id', '=', ownUserId(viewer))
    .where('email_verified', '=', true)
    .executeTakeFirst();

  return user?.email ? findInvitations(db, { email: user.email.toLowerCase() }) : [];
}
