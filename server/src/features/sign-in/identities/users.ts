import type { Db } from '../../../infra/database';
import { PROVIDERS } from '../tables';

/** The id of an identity's user, which is made at its first sign-in. */
export async function ensureUser(
  db: Db,
  identityId: string,
  federatedName?: string,
): Promise<number> {
  const { username, link, ...profile } = await db
    .selectFrom('auth_identities')
    .leftJoin('auth_accounts', (join) =>
      join.onRef('user_id', '=', 'auth_identities.id').on('provider_id', '=', PROVIDERS.federated),
    )
    .select(['username', 'given_name', 'family_name', 'email', 'email_verified'])
    .select('auth_accounts.id as link')
    .where('auth_identities.id', '=', identityId)
    .executeTakeFirstOrThrow();

  // A federated provider owns the names and the address. Others change their own, in `users`.
  const owned =
    link && federatedName
      ? {
          ...profile,
          pending_email: null,
          identities: JSON.stringify([{ provider: federatedName }]),
        }
      : {};

  const user = await db
    .insertInto('users')
    .values({ subject: identityId, preferred_username: username, ...profile, ...owned })
    .onConflict((conflict) =>
      conflict.column('subject').doUpdateSet({ subject: identityId, ...owned }),
    )
    .returning('user_id')
    .executeTakeFirstOrThrow();

  return user.user_id;
}
