import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { inTransaction, type Db } from '../../../infra/database';
import { HttpProblem, errorCode } from '../../../infra/errors';
import { PROVIDERS } from '../tables';
import { storePassword } from './passwords';
import { ensureUser } from './users';

/** Someone whom the built-in provider knows. Their address is always a verified one. */
export interface Identity {
  id: string;
  email: string;
  username: string | null;
  given_name: string | null;
  family_name: string | null;
  password_hash: string | null;
  is_federated: boolean;
}

export type NewIdentity = Pick<Identity, 'email' | 'password_hash'> &
  Partial<Pick<Identity, 'id' | 'username' | 'given_name' | 'family_name'>>;

export const USERNAME_TAKEN = 'That username is taken.';
const EMAIL_TAKEN = 'That email address already has an account.';

const UNIQUE_VIOLATION = '23505';

export function findIdentity(
  db: Db,
  by: { id: string } | { userId: number } | { login: string },
): Promise<Identity | undefined> {
  const account = (provider: string): RawBuilder<unknown> =>
    sql`from auth_accounts where user_id = auth_identities.id and provider_id = ${provider}`;
  const identities = db
    .selectFrom('auth_identities')
    .select(['id', 'email', 'username', 'given_name', 'family_name'])
    .select(
      sql<string | null>`(select password ${account(PROVIDERS.password)})`.as('password_hash'),
    )
    .select(sql<boolean>`exists (select ${account(PROVIDERS.federated)})`.as('is_federated'));

  if ('id' in by) return identities.where('id', '=', by.id).executeTakeFirst();
  if ('userId' in by) {
    const subject = db.selectFrom('users').select('subject').where('user_id', '=', by.userId);
    return identities.where('id', '=', subject).executeTakeFirst();
  }

  const column = by.login.includes('@') ? sql`email` : sql`lower(username)`;
  return identities.where(column, '=', by.login.toLowerCase()).executeTakeFirst();
}

/** The database decides between two who want one name at the same moment. */
export function explainClash(error: unknown): never {
  if (errorCode(error) !== UNIQUE_VIOLATION) throw error;

  const isUsername = (error as { constraint?: string }).constraint?.includes('username');
  throw new HttpProblem(409, isUsername ? USERNAME_TAKEN : EMAIL_TAKEN);
}

/** A confirmed account with a password. Resolves to its identity's id and its user's. */
export function createIdentity(
  db: Db,
  identity: NewIdentity,
): Promise<{ id: string; userId: number }> {
  const { id = randomUUID(), email, username, given_name, family_name } = identity;
  const name = [given_name, family_name].join(' ').trim();

  return inTransaction(db, async (trx) => {
    await trx
      .insertInto('auth_identities')
      .values({ id, name, email, email_verified: true, username, given_name, family_name })
      .execute()
      .catch(explainClash);
    await storePassword(trx, id, identity.password_hash);

    return { id, userId: await ensureUser(trx, id) };
  });
}
