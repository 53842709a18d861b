import { links } from '@tern/shared/domain';
import { siteUrlOf } from '../../infra/folder/server-address';
import { defineJob } from '../../infra/jobs';
import type { Services } from '../../infra/services';
import type { LockedGroup } from './change-group';
import { NAME_COLUMNS, nameOf } from './names';

/** Ids alone, so that the queue keeps nothing of an account that is deleted. */
interface Letter {
  kind: 'requested' | 'accepted' | 'declined' | 'promoted';
  to: number;
  about: number;
  organizationId: number;
}

interface Wording {
  subject: string;
  text: string;
  label: string;
  path: string;
}

export const membershipLetter = defineJob<Letter>('send-membership-letter');

export function queueLetter(
  { jobs }: Services,
  { trx, id }: LockedGroup,
  letter: Omit<Letter, 'organizationId'>,
): Promise<void> {
  const key = `${letter.kind} ${id} ${letter.to} ${letter.about}`;

  return jobs.enqueue(trx, membershipLetter, { ...letter, organizationId: id }, { key });
}

function word({ kind, organizationId: id }: Letter, group: string, person: string): Wording {
  const open = { label: 'Open the group', path: links.group(id) };
  const settings = links.groupSettings(id, 'members');

  return {
    requested: {
      subject: `Request to join ${group}`,
      text: `${person} asked to join ${group}. You get this message because you answer its requests.`,
      label: 'Accept or decline',
      path: settings,
    },
    accepted: {
      subject: `You have joined ${group}`,
      text: `Your request to join ${group} was accepted.`,
      ...open,
    },
    declined: {
      subject: `Your request to join ${group}`,
      text: `Your request to join ${group} was declined. Its public data stays open to you.`,
      ...open,
    },
    promoted: {
      subject: `You are now an administrator of ${group}`,
      text: `You can now accept and manage the members of ${group}, and edit its datasets and platforms.`,
      label: 'Manage the group',
      path: settings,
    },
  }[kind];
}

export async function sendLetter(
  { db, messages, settings }: Services,
  letter: Letter,
): Promise<void> {
  const users = await db
    .selectFrom('users')
    .select(['user_id', 'email', 'email_verified', ...NAME_COLUMNS])
    .where('user_id', 'in', [letter.to, letter.about])
    .execute();
  const group = await db
    .selectFrom('organizations')
    .select('name')
    .where('organization_id', '=', letter.organizationId)
    .executeTakeFirst();

  const reader = users.find((user) => user.user_id === letter.to && user.email_verified);
  const person = users.find((user) => user.user_id === letter.about);
  if (!reader?.email || !person || !group) return;

  const { subject, text, label, path } = word(letter, group.name, nameOf(person) ?? 'Someone');
  const link = { label, url: (await siteUrlOf(settings)) + path };
  await messages.sendMail({ to: reader.email, subject, paragraphs: [text], link });
}
