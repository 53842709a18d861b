import { randomUUID } from 'node:crypto';
import type { PendingSignUp, SignUpRequest } from '@tern/shared/contract';
import { sql, type Selectable } from 'kysely';
import type { Db, Tables } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import { countAttempt } from '../attempts';
import { USERNAME_TAKEN, createIdentity, findIdentity } from '../identities/identities';
import { hashPassword } from '../identities/passwords';
import { issueCode, redeemCode } from './codes';
import { alreadyJoinedLetter, confirmLetter } from './letters';

type SignUp = Selectable<Tables['sign_ups']>;

/** The reply is the same for an address that has an account. Only its owner learns that. */
async function sendCode({ db, messages }: Services, pending: PendingSignUp): Promise<void> {
  const { sign_up_id: id, email } = pending;

  await messages.sendMail(
    (await findIdentity(db, { login: email }))
      ? alreadyJoinedLetter(messages.siteName, email)
      : confirmLetter(messages.siteName, email, await issueCode(db, id)),
  );
}

/** Each sign-up has its own code, so entering one never confirms a password that another chose. */
export async function signUp(services: Services, form: SignUpRequest): Promise<PendingSignUp> {
  const { db } = services;
  const { password, ...details } = form;
  const pending = { sign_up_id: randomUUID(), email: form.email };

  if (await findIdentity(db, { login: form.username })) throw new HttpProblem(409, USERNAME_TAKEN);
  await countAttempt(services, `mail ${form.email}`);

  await db
    .insertInto('sign_ups')
    .values({ ...details, ...pending, password_hash: await hashPassword(password) })
    .execute();
  await sendCode(services, pending);
  return pending;
}

async function loadSignUp(db: Db, id: string): Promise<SignUp> {
  const found = await db
    .selectFrom('sign_ups')
    .selectAll()
    .where('sign_up_id', '=', id)
    .executeTakeFirst();
  if (!found) throw new HttpProblem(410, 'This sign-up is over. Log in, or sign up again.');

  return found;
}

export function findNewestSignUp(db: Db, login: string): Promise<SignUp | undefined> {
  return db
    .selectFrom('sign_ups')
    .selectAll()
    .where(login.includes('@') ? sql`email` : sql`lower(username)`, '=', login.toLowerCase())
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function resendCode(services: Services, id: string): Promise<void> {
  const pending = await loadSignUp(services.db, id);

  await countAttempt(services, `mail ${pending.email}`);
  await sendCode(services, pending);
}

/** Makes the account, and resolves to its identity's id. */
export async function confirmSignUp(services: Services, id: string, code: string): Promise<string> {
  const { db } = services;
  const pending = await loadSignUp(db, id);

  await redeemCode(services, pending.email, id, code);

  const identity = await createIdentity(db, pending);
  await db.deleteFrom('sign_ups').where('email', '=', pending.email).execute();
  return identity.id;
}
