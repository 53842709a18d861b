import { createTransport, type Transporter } from 'nodemailer';
import type { Settings } from '../settings';
import { mailHtml, mailText } from './compose';
import { SEND_TIMEOUT_MS, type Letterhead, type Mail } from './message';

export type SendMail = (mail: Mail, letterhead: Letterhead) => Promise<unknown>;

function transportTo(url: string): Transporter {
  return createTransport({
    url,
    connectionTimeout: SEND_TIMEOUT_MS,
    greetingTimeout: SEND_TIMEOUT_MS,
    socketTimeout: SEND_TIMEOUT_MS,
  });
}

/** Connects and signs in, and sends nothing. */
export async function verifySmtp({ smtpUrl }: Settings): Promise<void> {
  if (smtpUrl) await transportTo(smtpUrl).verify();
}

export function smtpSender({ smtpUrl, mailFrom, publicUrl }: Settings): SendMail | undefined {
  if (!smtpUrl) return undefined;

  const host = publicUrl ? new URL(publicUrl).hostname : 'localhost';
  const address = `no-reply@${host}`;
  const transport = transportTo(smtpUrl);

  return (mail, letterhead) =>
    transport.sendMail({
      from: mailFrom ?? { name: letterhead.name, address },
      // As a string it would be parsed, and could name several recipients.
      to: { name: '', address: mail.to },
      replyTo: mail.replyTo && { name: '', address: mail.replyTo },
      subject: mail.subject,
      text: mailText(mail, letterhead),
      html: mailHtml(mail, letterhead),
      messageId: mail.id && `<${mail.id}@${host}>`,
      headers: {
        // RFC 3834: keeps out-of-office replies away.
        'Auto-Submitted': 'auto-generated',
        // RFC 8058. Prepared, as some mail services miss an address that is folded onto a new line.
        ...(mail.unsubscribe && {
          'List-Unsubscribe': { prepared: true, value: `<${new URL(mail.unsubscribe.url).href}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
    });
}
