import type { Membership, User } from '@tern/shared/contract';
import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Settings } from '../../infra/settings';
import type { Viewer } from '../access';

export type UserRow = Selectable<Tables['users']>;

/** No call names a user, so none can reach another's record. */
export function ownUserId({ userId }: Viewer): number {
  if (userId !== null) return userId;

  throw new HttpProblem(403, "The operator token has no account. Use a user's token.");
}

function found(row: UserRow | undefined): UserRow {
  if (row) return row;

  throw new HttpProblem(401, 'This account has been deleted.');
}

export async function loadUser(db: Db, viewer: Viewer): Promise<UserRow> {
  const query = db.selectFrom('users').selectAll().where('user_id', '=', ownUserId(viewer));

  return found(await query.executeTakeFirst());
}

/** Holds the row until the transaction ends, so that one user's changes take turns. */
export async function lockUser(trx: Db, userId: number): Promise<UserRow> {
  const query = trx.selectFrom('users').selectAll().where('user_id', '=', userId).forUpdate();

  return found(await query.executeTakeFirst());
}

export async function updateUser(
  db: Db,
  userId: number,
  change: Updateable<Tables['users']>,
): Promise<UserRow> {
  const query = db.updateTable('users').set(change).where('user_id', '=', userId).returningAll();

  return found(await query.executeTakeFirst());
}

export function pictureUrl(file: string | null, { apiUrl = '' }: Settings): string | null {
  return file && `${apiUrl.replace(/\/api$/, '')}/api/v1/pictures/${file}`;
}

export function describeUser(row: UserRow, settings: Settings): User {
  const { subject: _subject, picture_file, created_at, ...fields } = row;

  return {
    ...fields,
    picture: pictureUrl(picture_file, settings),
    created_at: created_at.toISOString(),
  };
}

export async function listMemberships(db: Db, userId: number): Promise<Membership[]> {
  const rows = await db
    .selectFrom('memberships')
    .select([
      'user_organization_id',
      'organization_id',
      'user_id',
      'organization_role',
      'pending_organization_role',
      'deleted_at',
    ])
    .where('user_id', '=', userId)
    .orderBy('user_organization_id')
    .execute();

  return rows.map((row) => ({ ...row, deleted_at: row.deleted_at?.toISOString() ?? null }));
}
