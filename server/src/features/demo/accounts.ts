import type { Services } from '../../infra/services';
import { ensureDemoAccounts } from '../sign-in';
import { ORGANIZATIONS } from './fleet/organizations';
import { ensureOwner } from './seed';

/** Makes the demo's three accounts, and resolves to the lines that tell how to log in to them. */
export async function seedDemoAccounts({ db, notify }: Services): Promise<string[]> {
  const accounts = await ensureDemoAccounts(db, async (trx, role, userId) => {
    if (role === 'site-admin') {
      await trx.updateTable('users').set({ role: 'admin' }).where('user_id', '=', userId).execute();
    }

    if (role === 'group-admin') {
      const groupId = await ensureOwner({ db: trx, notify }, ORGANIZATIONS.erie);

      await trx
        .insertInto('memberships')
        .values({ user_id: userId, organization_id: groupId, organization_role: 'admin' })
        .execute();
    }
  });

  return accounts.map(
    ({ username, password, isPasswordChanged }) =>
      `Demo account: ${username.padEnd(12)} password: ${isPasswordChanged ? '(changed)' : password}`,
  );
}
