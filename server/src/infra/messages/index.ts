import type { Delivery } from '@tern/shared/contract';
import { HttpProblem, errorMessage } from '../errors';
import type { Log } from '../log';
import { HIDDEN } from '../secrets';
import type { Settings } from '../settings';
import { isPublicSite } from '../settings/exposure';
import { mailText } from './compose';
import type { Letterhead, Mail, Sms } from './message';
import { Outbox } from './outbox';
import { smtpSender } from './smtp';
import { twilioSender } from './twilio';

export type { Letterhead, Mail } from './message';

/** Each send is tried once. A failure is logged with its cause, and thrown as a 502. */
export interface Messages {
  sendMail(mail: Mail): Promise<Delivery>;
  sendSms(sms: Sms): Promise<Delivery>;
  /** The brand's name, for subjects and texts. Read it when sending. */
  readonly siteName: string;
  readonly letterhead: Letterhead;
  setBrand(brand: Letterhead): void;
  outbox: Outbox;
}

/** For commands, which load no brand. */
const PLAIN: Letterhead = {
  name: 'Tern',
  colors: { paper: '#F5F5F5', ink: '#222222', primary: '#222222', tint: '#EEEEEE' },
};

export const NO_MAIL_SERVICE =
  'No mail service is set, so nobody can confirm an account, reset a password or get an alert by mail.';

const ONE_ADDRESS = /^[^\s\p{C}@<>,;:"()]+@[^\s\p{C}@<>,;:"()]+$/u;

export function createMessages(settings: Settings, log: Log): Messages {
  const outbox = new Outbox(settings.dataDir);
  const smtp = smtpSender(settings);
  const twilio = twilioSender(settings);
  // A log that is collected, or is a public site's, is read by more people than the outbox is.
  const hidesCodes = settings.logFormat === 'json' || isPublicSite(settings);
  let letterhead = PLAIN;

  // The cause may name the operator's host or account, so only the log has it.
  async function send(what: string, sending: Promise<unknown>): Promise<Delivery> {
    try {
      await sending;
      return 'sent';
    } catch (error) {
      log.warn(`The ${what} service did not take a message: ${errorMessage(error)}`);
      throw new HttpProblem(
        502,
        `The ${what} service did not take the message. Check where it goes, or try again later.`,
      );
    }
  }

  async function keep(message: Parameters<Outbox['add']>[0]): Promise<Delivery> {
    const { kind, to, code } = message;
    const text = hidesCodes && code ? message.text.replaceAll(code, HIDDEN) : message.text;

    await outbox.add(message);
    log.info(`Outbox: ${kind} to ${to}: ${text.replace(/\s+/g, ' ')}`);
    return 'outbox';
  }

  return {
    outbox,

    get siteName() {
      return letterhead.name;
    },

    get letterhead() {
      return letterhead;
    },

    setBrand(brand) {
      letterhead = brand;
    },

    async sendMail(mail) {
      const { to, code = null } = mail;
      if (!ONE_ADDRESS.test(to)) throw new HttpProblem(422, 'Mail goes to one email address.');

      const subject = mail.subject.replace(/[\s\p{Cc}]+/gu, ' ');
      return smtp
        ? send('email', smtp({ ...mail, subject }, letterhead))
        : keep({ kind: 'mail', to, subject, text: mailText(mail, letterhead), code });
    },

    sendSms({ to, text, code }) {
      return twilio
        ? send('SMS', twilio({ to, text }))
        : keep({ kind: 'sms', to, subject: null, text, code: code ?? null });
    },
  };
}
