import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { PROVIDERS } from '../tables';

/** scrypt, off the event loop. */
export async function hashPassword(password: string): Promise<string> {
  return (await import('better-auth/crypto')).hashPassword(password);
}

/** Takes as long with no hash, so that the time does not tell whether an account exists. */
export async function isRightPassword(password: string, hash?: string | null): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);

  return (await import('better-auth/crypto')).verifyPassword({ password, hash });
}

export async function storePassword(db: Db, id: string, hash: string | null): Promise<void> {
  await db
    .insertInto('auth_accounts')
    .values({
      id: randomUUID(),
      user_id: id,
      account_id: id,
      provider_id: PROVIDERS.password,
      password: hash,
    })
    .onConflict((conflict) =>
      conflict
        .columns(['provider_id', 'account_id'])
        .doUpdateSet({ password: hash, updated_at: sql`now()` }),
    )
    .execute();
}

/** Ends every session that the old password opened, but for one that may be named. */
export async function replacePassword(
  trx: Db,
  identityId: string,
  hash: string,
  keptSessionId = '',
): Promise<void> {
  await storePassword(trx, identityId, hash);
  await trx
    .deleteFrom('auth_sessions')
    .where('user_id', '=', identityId)
    .where('id', '!=', keptSessionId)
    .execute();
}
