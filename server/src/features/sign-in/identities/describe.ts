import type { Db } from '../../../infra/database';
import { findIdentity } from './identities';

/** What the built-in provider holds about a user, without its hashes and tokens. */
export async function describeIdentity(db: Db, userId: number): Promise<object | null> {
  const identity = await findIdentity(db, { userId });
  if (!identity) return null;

  const { id, email, username, given_name, family_name } = identity;
  const methods = await db
    .selectFrom('auth_accounts')
    .select(['provider_id', 'account_id', 'created_at', 'updated_at'])
    .where('user_id', '=', id)
    .execute();
  const sessions = await db
    .selectFrom('auth_sessions')
    .select(['created_at', 'expires_at'])
    .where('user_id', '=', id)
    .orderBy('created_at')
    .execute();

  return { email, username, given_name, family_name, methods, sessions };
}
