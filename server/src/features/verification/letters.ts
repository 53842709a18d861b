import type { VerificationDecision } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import { siteUrlOf } from '../../infra/folder/server-address';
import { defineJob } from '../../infra/jobs';
import type { Mail } from '../../infra/messages';
import type { Services } from '../../infra/services';

export type Letter = Pick<Mail, 'subject' | 'paragraphs'> & {
  link: { label: string; path: string };
};

const sendLetter = defineJob<{ userId: number; letter: Letter }>('send-verification-letter');

/** A job for each, so that a mail service that is down delays the news but never the decision. */
export async function postLetters(
  { db, jobs }: Pick<Services, 'db' | 'jobs'>,
  users: { user_id: number }[],
  letter: Letter,
): Promise<void> {
  for (const { user_id } of users) await jobs.enqueue(db, sendLetter, { userId: user_id, letter });
}

async function addressOf(db: Db, userId: number): Promise<string | null | undefined> {
  const user = await db
    .selectFrom('users')
    .select('email')
    .where('user_id', '=', userId)
    .where('email_verified', '=', true)
    .executeTakeFirst();

  return user?.email;
}

export function deliverLetters({ db, jobs, messages, settings }: Services): void {
  jobs.work(sendLetter, async ({ userId, letter: { link, ...mail } }) => {
    const to = await addressOf(db, userId);
    if (!to) return;

    await messages.sendMail({
      ...mail,
      to,
      link: { label: link.label, url: (await siteUrlOf(settings)) + link.path },
    });
  });
}

export function decisionLetter(
  { organization_id, name }: { organization_id: number; name: string },
  answer: VerificationDecision,
  siteName: string,
): Letter {
  const why = `You get this as an admin of ${name}.`;

  if (answer.decision === 'verified') {
    return {
      subject: `${name} is verified`,
      paragraphs: [
        `A site admin has verified ${name}. Its platforms and datasets are now public on ${siteName}, except for hidden parameters and testing data.`,
        why,
      ],
      link: { label: 'Open the group', path: links.group(organization_id) },
    };
  }

  const isDeclined = answer.decision === 'declined';

  return {
    subject: isDeclined ? `${name} was not verified` : `${name} is no longer verified`,
    paragraphs: [
      isDeclined
        ? `A site admin has declined the request to verify ${name} on ${siteName}.`
        : `A site admin has withdrawn the verification of ${name} on ${siteName}.`,
      `The reason: ${answer.reason}`,
      "Nothing is deleted, and the group's members still see its platforms and datasets. You can ask again in the group's settings.",
      why,
    ],
    link: { label: "Open the group's settings", path: links.groupSettings(organization_id) },
  };
}

export function requestsLetter(names: string[]): Letter {
  return {
    subject:
      names.length === 1
        ? `${names[0]} asks to be verified`
        : `${names.length} groups ask to be verified`,
    paragraphs: [
      ...names.map((name) => `The group “${name}” asks to be verified.`),
      'Groups are promised an answer within 48 hours. You get this as a site admin.',
    ],
    link: { label: 'Review the requests', path: links.admin('verifications') },
  };
}
