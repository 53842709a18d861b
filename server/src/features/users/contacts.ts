import { emailAddress, type ContactKind, type Delivery } from '@tern/shared/contract';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { CODE_MINUTES } from '../../infra/one-time-code';
import type { Services } from '../../infra/services';
import { isEmailTaken, setVerifiedEmail } from '../sign-in';
import { readPhoneNumber } from './phone-number';
import { requirePasswordAccount } from './provider-fields';
import { updateUser, type UserRow } from './record';

/** What differs between verifying an email address and a phone number. */
export interface Contact {
  kind: ContactKind;
  noun: string;
  /** The body's one field. */
  field: 'email' | 'phone_number';
  dailyLimit: 'maxMailCodesPerDay' | 'maxSmsCodesPerDay';
  removal: string;
  /** Throws if this user may not change it. */
  authorize?(db: Db, userId: number): Promise<void>;
  /** What was typed, as it is stored. Throws if it cannot be used. */
  read(text: string, db: Db, userId: number): string | Promise<string>;
  verified(user: UserRow): string | null;
  unverified(user: UserRow): string | null;
  /** Null removes it. */
  save(db: Db, user: UserRow, address: string | null): Promise<UserRow>;
  markVerified(trx: Db, userId: number, address: string): Promise<UserRow>;
  sendCode(services: Services, to: string, code: string): Promise<Delivery>;
  /** Given the record as it was before. */
  afterVerifying?(services: Services, before: UserRow): Promise<void>;
}

const email: Contact = {
  kind: 'email',
  noun: 'email address',
  field: 'email',
  dailyLimit: 'maxMailCodesPerDay',
  removal: 'Drop a new email address that is not verified yet',

  authorize: (db, userId) => requirePasswordAccount(db, userId, 'email address'),

  async read(text, db, userId) {
    const { data: address } = emailAddress.safeParse(text);

    if (!address) throw new HttpProblem(422, 'This is not an email address.');
    if (await isEmailTaken(db, address, userId)) {
      throw new HttpProblem(409, 'That email address already has an account.');
    }
    return address;
  },

  verified: (user) => (user.email_verified ? user.email : null),
  unverified: (user) => user.pending_email ?? (user.email_verified ? null : user.email),

  save: (db, user, address) =>
    updateUser(db, user.user_id, { pending_email: address === user.email ? null : address }),

  async markVerified(trx, userId, address) {
    await setVerifiedEmail(trx, userId, address);
    return updateUser(trx, userId, { pending_email: null });
  },

  sendCode: ({ messages }, to, code) =>
    messages.sendMail({
      to,
      subject: `Verify your email address for ${messages.siteName}`,
      code,
      paragraphs: [
        `Enter this code on your ${messages.siteName} profile to verify this address.`,
        `It works for ${CODE_MINUTES} minutes. If you did not ask for it, ignore this message.`,
      ],
    }),

  async afterVerifying({ messages, log }, { email: to, pending_email: next }) {
    if (!to || !next) return;

    await messages
      .sendMail({
        to,
        subject: `Your email address for ${messages.siteName} was changed`,
        paragraphs: [
          `Your ${messages.siteName} account now uses ${next} in place of this address.`,
          `If you did not change it, tell the people who run ${messages.siteName} at once.`,
        ],
      })
      // The old mailbox may be gone, which is often why it was replaced.
      .catch((error: unknown) => log.debug({ err: error }, 'The old address was not told'));
  },
};

const phone: Contact = {
  kind: 'phone',
  noun: 'phone number',
  field: 'phone_number',
  dailyLimit: 'maxSmsCodesPerDay',
  removal: 'Remove your phone number',

  read: readPhoneNumber,

  verified: (user) => (user.phone_number_verified ? user.phone_number : null),
  unverified: (user) => (user.phone_number_verified ? null : user.phone_number),

  save: (db, user, number) =>
    updateUser(db, user.user_id, {
      phone_number: number,
      phone_number_verified: user.phone_number_verified && number === user.phone_number,
    }),

  markVerified: (trx, userId, number) =>
    updateUser(trx, userId, { phone_number: number, phone_number_verified: true }),

  sendCode: ({ messages }, to, code) =>
    messages.sendSms({
      to,
      code,
      text: `${code} is your ${messages.siteName} verification code. It works for ${CODE_MINUTES} minutes.`,
    }),
};

export const CONTACTS = [email, phone];
