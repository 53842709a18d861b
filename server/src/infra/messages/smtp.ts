import { createTransport } from 'nodemailer';
import type { Settings } from '../settings';
import { mailHtml, mailText } from './compose';
import { SEND_TIMEOUT_MS, type Letterhead, type Mail } from './message';

export type SendMail = (mail: Mail, letterhead: Letterhead) => Promise<unknown>;

export function smtpSender({ smtpUrl, mailFrom, publicUrl }: Settings): SendMail | undefined {
  if (!smtpUrl) return undefined;

  const host = publicUrl ? new URL(publicUrl).hostname : 'localhost';
  const address = `no-reply@${host}`;
  const transport = createTransport({
    url: smtpUrl,
    connectionTimeout: SEND_TIMEOUT_MS,
    greetingTimeout: SEND_TIMEOUT_MS,
    socketTimeout: SEND_TIMEOUT_MS,
  });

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
