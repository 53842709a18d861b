import { HttpProblem } from '../../../infra/errors';
import type { Mail } from '../../../infra/messages';
import type { Services } from '../../../infra/services';
import { siteAdminAddresses } from '../../access';
import type { Source } from './sources';

export type Outage = Source & { since: Date };
type Notice = Pick<Mail, 'subject' | 'paragraphs'>;

function inUtc(time: Date): string {
  return `${time.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

function subjectOf(outages: Outage[], ofOne: string, ofMany: string): string {
  return outages.length === 1
    ? `The feed ${outages[0]?.name} ${ofOne}`
    : `${outages.length} feeds ${ofMany}`;
}

export function failureMail(outages: Outage[]): Notice {
  return {
    subject: subjectOf(outages, 'is failing', 'are failing'),
    paragraphs: [
      ...outages.map(
        ({ name, since, last_error }) =>
          `${name} has been failing since ${inUtc(since)}. Its last error: ${last_error}`,
      ),
      'The site keeps trying. To find the cause, run "tern doctor" on the server.',
      'You get this as a site admin, and will get one more mail when it works again.',
    ],
  };
}

export function recoveryMail(outages: Outage[]): Notice {
  return {
    subject: subjectOf(outages, 'works again', 'work again'),
    paragraphs: outages.map(
      ({ name, since }) => `${name} works again. It had been failing since ${inUtc(since)}.`,
    ),
  };
}

/** False if the mail service took none, so that it is tried again. */
export async function tellSiteAdmins({ db, messages }: Services, notice: Notice): Promise<boolean> {
  const addresses = await siteAdminAddresses(db);
  const subject = `${messages.siteName}: ${notice.subject}`;
  let isTold = addresses.length === 0;

  for (const to of addresses) {
    try {
      await messages.sendMail({ ...notice, to, subject, heading: notice.subject });
      isTold = true;
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
    }
  }
  return isTold;
}
