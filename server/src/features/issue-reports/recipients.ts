import type { IssueReceipt } from '@tern/shared/contract';
import type { Db } from '../../infra/database';
import { siteAdminAddresses } from '../access';

export interface Recipients {
  role: IssueReceipt['sent_to'];
  addresses: string[];
}

/** The group's admins, then the site's. Only verified addresses count. */
export async function findRecipients(db: Db, organizationId: number): Promise<Recipients[]> {
  const owners = await db
    .selectFrom('users')
    .select('email')
    .where('email_verified', '=', true)
    .innerJoin('memberships', 'memberships.user_id', 'users.user_id')
    .where('organization_id', '=', organizationId)
    .where('organization_role', '=', 'admin')
    .where('deleted_at', 'is', null)
    .execute();

  return [
    { role: 'owners', addresses: owners.flatMap(({ email }) => email ?? []) },
    { role: 'site_admins', addresses: await siteAdminAddresses(db) },
  ];
}
