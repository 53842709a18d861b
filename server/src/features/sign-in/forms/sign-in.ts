import type { SignInRequest } from '@tern/shared/contract';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import { countAttempt, forgiveAttempt } from '../attempts';
import { findIdentity } from '../identities/identities';
import { isRightPassword } from '../identities/passwords';
import { findNewestSignUp } from './sign-up';

const INCORRECT = 'Incorrect username or password.';

/** Resolves to the new session's cookies. An unconfirmed sign-up gets a 403 that names it. */
export async function signIn(
  services: Services,
  { login, password }: SignInRequest,
  startSession: (identityId: string) => Promise<string[]>,
): Promise<string[]> {
  const { db } = services;
  const identity = await findIdentity(db, { login });
  const account = identity?.id ?? `login ${login.toLowerCase()}`;

  await countAttempt(services, account);

  if (identity && (await isRightPassword(password, identity.password_hash))) {
    const cookies = await startSession(identity.id);

    // A reset while the password was being checked would have missed this session.
    const now = await findIdentity(db, { id: identity.id });
    if (now?.password_hash !== identity.password_hash) throw new HttpProblem(401, INCORRECT);

    await forgiveAttempt(db, account);
    return cookies;
  }
  // Every refusal takes two hashes.
  if (!identity) await isRightPassword(password);

  const pending = await findNewestSignUp(db, login);
  if ((await isRightPassword(password, pending?.password_hash)) && pending) {
    const { sign_up_id, email } = pending;
    throw new HttpProblem(403, 'Confirm your email address first.', { sign_up_id, email });
  }
  throw new HttpProblem(401, INCORRECT);
}
