import type { IssueReceipt } from '@tern/shared/contract';
import type { Db } from '../../infra/database';

export interface Recipients {
  role: IssueReceipt['sent_to'];
  addresses: string[];
}

/** The group's admins, then the site's. Only verified addresses count. */
export async function findRecipients(db: Db, organizationId: number): Promise<Recipients[]> {
  const reachable = db.selectFrom('users').select('email').where('email_verified', '=', true);
  const owners = await reachable
    .innerJoin('memberships', 'memberships.user_id', 'users.user_id')
    .where('organization_id', '=', organizationId)
    .where('organization_role', '=', 'admin')
    .where('deleted_at', 'is', null)
    .execute();
  const siteAdmins = await reachable.where('role', '=', 'admin').execute();

  return [
    { role: 'owners', addresses: owners.flatMap(({ email }) => email ?? []) },
    { role: 'site_admins', addresses: siteAdmins.flatMap(({ email }) => email ?? []) },
  ];
}
