import { newPassword, username as usernameRule } from '@tern/shared/contract';
import type { z } from 'zod';
import { inTransaction, type Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import type { Viewer } from '../../access';
import { countAttempt, forgiveAttempt, type Limiter } from '../attempts';
import { endSignIns } from '../outside/ended';
import { explainClash, findIdentity, type Identity } from './identities';
import { hashPassword, isRightPassword, replacePassword } from './passwords';

export type AccountKind = 'password' | 'federated' | 'outside';

export async function accountKind(db: Db, userId: number): Promise<AccountKind> {
  const identity = await findIdentity(db, { userId });

  if (!identity) return 'outside';
  return identity.is_federated ? 'federated' : 'password';
}

async function ownIdentity(db: Db, userId: number, what: string): Promise<Identity> {
  const identity = await findIdentity(db, { userId });
  if (identity && (!identity.is_federated || what === 'username')) return identity;

  throw new HttpProblem(403, `Your ${what} belongs to the provider that you sign in with.`);
}

function check(rule: z.ZodType<string>, value: string, field: string): string {
  const { data, error } = rule.safeParse(value);
  if (error) throw new HttpProblem(422, `${field}: ${error.issues[0]?.message}`);

  return data;
}

/** Ends the account's other sessions. */
export async function changePassword(
  limiter: Limiter,
  viewer: Viewer,
  oldPassword: string,
  password: string,
): Promise<void> {
  const { db } = limiter;
  const { id, password_hash: oldHash } = await ownIdentity(db, viewer.userId ?? 0, 'password');

  check(newPassword, password, 'new_password');
  await countAttempt(limiter, id);
  if (!(await isRightPassword(oldPassword, oldHash))) {
    throw new HttpProblem(422, 'The old password is incorrect.');
  }
  await forgiveAttempt(db, id);

  const hash = await hashPassword(password);
  await inTransaction(db, (trx) => replacePassword(trx, id, hash, viewer.sessionId));
}

export function changeUsername(db: Db, userId: number, wanted: string): Promise<void> {
  return inTransaction(db, async (trx) => {
    const username = check(usernameRule, wanted, 'preferred_username');
    const { id } = await ownIdentity(trx, userId, 'username');

    await trx
      .updateTable('auth_identities')
      .set({ username })
      .where('id', '=', id)
      .execute()
      .catch(explainClash);
    await trx
      .updateTable('users')
      .set({ preferred_username: username })
      .where('user_id', '=', userId)
      .execute();
  });
}

export function changeNames(
  db: Db,
  userId: number,
  change: Partial<Pick<Identity, 'given_name' | 'family_name'>>,
): Promise<void> {
  return inTransaction(db, async (trx) => {
    const { id } = await ownIdentity(trx, userId, 'name');
    const names = await trx
      .updateTable('users')
      .set(change)
      .where('user_id', '=', userId)
      .returning(['given_name', 'family_name'])
      .executeTakeFirstOrThrow();

    await trx
      .updateTable('auth_identities')
      .set({ ...names, name: [names.given_name, names.family_name].join(' ').trim() })
      .where('id', '=', id)
      .execute();
  });
}

/** Whether someone other than this user signs in with the address. */
export async function isEmailTaken(db: Db, email: string, userId: number): Promise<boolean> {
  const holder = await findIdentity(db, { login: email });

  return holder !== undefined && holder.id !== (await findIdentity(db, { userId }))?.id;
}

/** The caller has seen proof that the address is the user's. */
export function setVerifiedEmail(db: Db, userId: number, address: string): Promise<void> {
  return inTransaction(db, async (trx) => {
    const verified = { email: address.toLowerCase(), email_verified: true };
    const { id } = await ownIdentity(trx, userId, 'email address');

    await trx
      .updateTable('auth_identities')
      .set(verified)
      .where('id', '=', id)
      .execute()
      .catch(explainClash);
    await trx.updateTable('users').set(verified).where('user_id', '=', userId).execute();
  });
}

/** Call it before the user's own row is deleted. Their tokens stop working at once. */
export async function deleteIdentity(db: Db, userId: number): Promise<void> {
  const { subject } = await db
    .selectFrom('users')
    .select('subject')
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  const identity = await db
    .deleteFrom('auth_identities')
    .where('id', '=', subject)
    .returning('email')
    .executeTakeFirst();

  if (identity) await db.deleteFrom('sign_ups').where('email', '=', identity.email).execute();
  else await endSignIns(db, subject);
}
