import type { ResetRequest } from '@tern/shared/contract';
import { inTransaction } from '../../../infra/database';
import { defineJob } from '../../../infra/jobs';
import type { Services } from '../../../infra/services';
import { countAttempt } from '../attempts';
import { findIdentity, type Identity } from '../identities/identities';
import { hashPassword, replacePassword } from '../identities/passwords';
import { federatedProvider } from '../provider-settings';
import { issueCode, redeemCode } from './codes';
import { noPasswordLetter, resetLetter } from './letters';

/** A job, so that neither the reply's time nor a mail failure tells whether the account exists. */
export const sendResetCode = defineJob<{ id: string }>('send-reset-code', { retryLimit: 2 });

/** A code stops working when the address or the password changes. */
function codeKey(identity: Identity | undefined): string {
  return `reset ${identity?.email} ${identity?.password_hash}`;
}

export async function deliverResetCode(services: Services, id: string): Promise<void> {
  const { db, messages, settings } = services;
  const identity = await findIdentity(db, { id });
  if (!identity) return;

  const provider = federatedProvider(settings)?.name;
  await messages.sendMail(
    provider && !identity.password_hash
      ? noPasswordLetter(messages.siteName, identity.email, provider)
      : resetLetter(messages.siteName, identity.email, await issueCode(db, codeKey(identity))),
  );
}

export async function forgotPassword(services: Services, login: string): Promise<void> {
  const { db, jobs } = services;
  const identity = await findIdentity(db, { login });

  await countAttempt(services, `mail ${identity?.email ?? login.toLowerCase()}`);
  await jobs.enqueue(db, sendResetCode, { id: identity?.id ?? '' });
}

/** Ends every session of the account, and resolves to its identity's id. */
export async function resetPassword(services: Services, form: ResetRequest): Promise<string> {
  const { db } = services;
  const identity = await findIdentity(db, { login: form.login });
  const account = identity?.email ?? form.login.toLowerCase();

  await redeemCode(services, account, codeKey(identity), form.code);
  if (!identity) throw new Error('A reset code was accepted for no account.');

  const hash = await hashPassword(form.password);
  await inTransaction(db, (trx) => replacePassword(trx, identity.id, hash));
  return identity.id;
}
