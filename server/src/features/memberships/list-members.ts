import type { Member } from '@tern/shared/contract';
import { activeRole, isPendingMember } from '@tern/shared/domain';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { hasRole, type Viewer } from '../access';
import { pictureUrl } from '../users';
import { groupName } from './change-group';
import { NAME_COLUMNS, nameOf, withoutAddress } from './names';
import { toMembership } from './tables';

/** Members see each other. Admins also see addresses, requests and the archived. */
export async function listMembers(
  { db, settings }: Services,
  viewer: Viewer,
  organizationId: number,
): Promise<Member[]> {
  await groupName(db, organizationId);
  if (!hasRole(viewer, organizationId, 'member')) {
    throw new HttpProblem(403, 'You must be a member of this organization to view its members.');
  }

  const isAdmin = hasRole(viewer, organizationId, 'admin');
  const rows = await db
    .selectFrom('memberships')
    .innerJoin('users', 'users.user_id', 'memberships.user_id')
    .selectAll('memberships')
    .select([...NAME_COLUMNS, 'email', 'email_verified', 'picture_file'])
    .where('organization_id', '=', organizationId)
    .orderBy('user_organization_id')
    .execute();

  return rows
    .filter((row) => isAdmin || activeRole(row))
    .map((row) => {
      const email = isAdmin && row.email_verified ? row.email : null;
      const user_metadata = {
        given_name: withoutAddress(row.given_name),
        family_name: withoutAddress(row.family_name),
        email,
        picture: pictureUrl(row.picture_file, settings),
      };

      return {
        ...toMembership(row),
        name: nameOf(row) ?? email ?? 'Unnamed member',
        requested_at: isPendingMember(row)
          ? (row.requested_at ?? row.created_at).toISOString()
          : null,
        user: { user_metadata },
      };
    });
}
