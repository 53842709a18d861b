import { NO_MAIL_SERVICE } from '../../infra/messages';
import { smtpSender, verifySmtp } from '../../infra/messages/smtp';
import type { Services } from '../../infra/services';
import { isPublicSite } from '../../infra/settings/exposure';
import { siteAdminAddresses } from '../access';
import { examine, ok, problem, warning, type Finding } from './finding';

export function checkMail({ settings, messages }: Services, to?: string): Promise<Finding> {
  const advice =
    'Check the host, port, user and password in TERN_SMTP_URL, and that the service lets TERN_MAIL_FROM send.';

  return examine('Mail', advice, async () => {
    const send = smtpSender(settings);

    if (!send) {
      return isPublicSite(settings) || to
        ? problem(NO_MAIL_SERVICE, 'Set TERN_SMTP_URL.')
        : ok('No mail service is set, so messages go to the outbox.');
    }

    await verifySmtp(settings);
    if (!to) return ok('The mail service accepts the connection. --mail-to sends a test message.');

    const subject = `${messages.siteName} can send mail`;
    await send(
      { to, subject, paragraphs: ['This is a test by tern doctor.'] },
      messages.letterhead,
    );
    return ok(`The mail service took a message for ${to}. See that it arrives, and not as spam.`);
  });
}

export function checkAdmins({ db }: Services): Promise<Finding> {
  return examine('Site admins', 'See the database check.', async () => {
    const addresses = await siteAdminAddresses(db);

    return addresses.length > 0
      ? ok(`A failing feed is reported to ${addresses.join(', ')}.`)
      : warning(
          'No site admin has a verified address, so nobody is told when a feed fails.',
          'Run tern user create --email ADDRESS --admin.',
        );
  });
}
