import type { Db } from '../../infra/database';

/** Only verified addresses count. */
export async function siteAdminAddresses(db: Db): Promise<string[]> {
  const admins = await db
    .selectFrom('users')
    .select('email')
    .where('role', '=', 'admin')
    .where('email_verified', '=', true)
    .orderBy('user_id')
    .execute();

  return admins.flatMap(({ email }) => email ?? []);
}
