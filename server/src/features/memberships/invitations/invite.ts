import type { Delivery, Invitation, NewInvitation } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS, activeRole, links, roleInSentence } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { HttpProblem } from '../../../infra/errors';
import { siteUrlOf } from '../../../infra/folder/server-address';
import type { Mail } from '../../../infra/messages';
import type { Services } from '../../../infra/services';
import { requireRole, type Viewer } from '../../access';
import { countWithin } from '../../sign-in';
import { changeGroup, type LockedGroup } from '../change-group';
import { NAME_COLUMNS, nameOf } from '../names';
import { findInvitations } from './read';

async function ownersOf(db: Db, email: string): Promise<number[]> {
  const users = await db
    .selectFrom('users')
    .select('user_id')
    .where(sql<string>`lower(email)`, '=', email)
    .where('email_verified', '=', true)
    .execute();

  return users.map((user) => user.user_id);
}

export async function tellInvitee({ notify }: Services, trx: Db, email: string): Promise<void> {
  await notify.publish(trx, 'notifications', { userIds: await ownersOf(trx, email) });
}

async function check({ trx, viewer, ...group }: LockedGroup, email: string): Promise<void> {
  requireRole(viewer, group.id, 'admin');

  const owners = await ownersOf(trx, email);
  if (group.memberships.some((row) => activeRole(row) && owners.includes(row.user_id))) {
    throw new HttpProblem(409, `${email} is already a member of ${group.name}.`);
  }
}

async function count({ settings }: Services, group: LockedGroup, email: string): Promise<void> {
  const { maxInvitationsPerSender, maxMembershipRepeats } = settings;
  const { trx, viewer } = group;
  if (viewer.kind === 'operator') return;

  await countWithin(trx, `invite by ${viewer.userId}`, maxInvitationsPerSender, HOUR_SECONDS);
  await countWithin(trx, `invite ${email} by ${viewer.userId}`, maxMembershipRepeats, HOUR_SECONDS);
}

async function compose(
  { settings, messages: { siteName } }: Services,
  { trx, name, viewer }: LockedGroup,
  { email, organization_role: role }: NewInvitation,
): Promise<Mail> {
  const user = await trx
    .selectFrom('users')
    .select(NAME_COLUMNS)
    .where('user_id', '=', viewer.userId)
    .executeTakeFirst();
  const inviter = (user && nameOf(user)) ?? 'An administrator';
  const days = settings.invitationDays;

  return {
    to: email,
    subject: `You are invited to join ${name} on ${siteName}`,
    paragraphs: [
      `${inviter} invited you to join the group “${name}” as ${roleInSentence(role)}.`,
      `To accept, log in or create an account with this address, ${email}, within ${days} ${days === 1 ? 'day' : 'days'}. If you do not know this group, ignore this message.`,
    ],
    link: { label: 'See the invitation', url: (await siteUrlOf(settings)) + links.myGroups() },
  };
}

async function store(
  services: Services,
  group: LockedGroup,
  body: NewInvitation,
): Promise<Invitation> {
  const { trx, id, viewer } = group;
  const lifeMs = services.settings.invitationDays * DAY_SECONDS * 1000;
  const sent_at = new Date();
  const expires_at = new Date(sent_at.getTime() + lifeMs);
  const columns = { ...body, inviter_user_id: viewer.userId, sent_at, expires_at };

  const key = await trx
    .insertInto('invitations')
    .values({ ...columns, organization_id: id })
    .onConflict((conflict) => conflict.columns(['email', 'organization_id']).doUpdateSet(columns))
    .returning('invitation_id')
    .executeTakeFirstOrThrow();
  await tellInvitee(services, trx, body.email);

  const [stored] = await findInvitations(trx, key);
  if (!stored) throw new Error('The invitation was not stored.');
  return stored;
}

/** The mail goes first, and outside the lock: one that fails stores nothing, and holds nobody up. */
export async function invite(
  services: Services,
  viewer: Viewer,
  organizationId: number,
  body: NewInvitation,
): Promise<Invitation & { delivery: Delivery }> {
  const mail = await changeGroup(services, viewer, organizationId, async (group) => {
    await check(group, body.email);
    await count(services, group, body.email);
    return compose(services, group, body);
  });
  const delivery = await services.messages.sendMail(mail);

  return changeGroup(services, viewer, organizationId, async (group) => {
    await check(group, body.email);
    return { ...(await store(services, group, body)), delivery };
  });
}
