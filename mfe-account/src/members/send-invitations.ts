import { inviteMember } from '@tern/shared/api';
import { notify } from '@tern/shared/ui';
import type { InviteRow } from './invite-rules';

/** Says how it went, and gives back the rows that were not sent. */
export async function sendInvitations(
  organizationId: number,
  rows: readonly InviteRow[],
): Promise<InviteRow[]> {
  const unsent: InviteRow[] = [];
  const causes = new Set<string>();
  let isMailed = true;

  for (const row of rows) {
    try {
      const body = { email: row.email, organization_role: row.role || 'member' };

      isMailed = (await inviteMember(organizationId, body)).delivery === 'sent';
    } catch (error) {
      unsent.push(row);
      causes.add((error as Error).message);
    }
  }

  const count = rows.length - unsent.length;
  if (count > 0) {
    const subject = count === 1 ? 'Invitation' : `${count} invitations`;

    notify.success(
      isMailed
        ? `${subject} sent.`
        : `${subject} saved. This site sends no email, so ask them to log in and open My Groups.`,
    );
  }
  if (unsent.length > 0) {
    const addresses = unsent.map(({ email }) => email.trim()).join(', ');

    notify.error(`Not invited: ${addresses}. ${[...causes].join(' ')}`);
  }
  return unsent;
}
