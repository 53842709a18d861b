import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { loadSecrets } from './built-in/secrets';
import { createIdentity, findIdentity } from './identities/identities';
import { hashPassword } from './identities/passwords';

const LABELS = { visitor: 'Visitor', 'group-admin': 'Group Admin', 'site-admin': 'Site Admin' };
export type DemoRole = keyof typeof LABELS;

export interface DemoAccount {
  id: string;
  username: string;
  label: string;
  isPasswordChanged: boolean;
}

const ROLES = Object.keys(LABELS) as DemoRole[];
const idOf = (role: DemoRole): string => `demo-${role}`;

/** Those that have not been deleted, under their present usernames. */
export async function listDemoAccounts(db: Db): Promise<DemoAccount[]> {
  const rows = await db
    .selectFrom('auth_identities')
    .innerJoin('auth_accounts', 'account_id', 'auth_identities.id')
    .select(['auth_identities.id', 'username'])
    .select(sql<boolean>`auth_accounts.updated_at > auth_accounts.created_at`.as('is_changed'))
    .where('auth_identities.id', 'in', ROLES.map(idOf))
    .execute();

  return ROLES.flatMap((role) => {
    const { id, username, is_changed } = rows.find((row) => row.id === idOf(role)) ?? {};

    return id && username
      ? [{ id, username, label: LABELS[role], isPasswordChanged: Boolean(is_changed) }]
      : [];
  });
}

/**
 * Makes those that are missing, and resolves to all of them. A password follows from the
 * database's own secret, so it can be shown at each start without being stored.
 */
export async function ensureDemoAccounts(
  db: Db,
  appoint: (trx: Db, role: DemoRole, userId: number) => Promise<void>,
): Promise<(DemoAccount & { password: string })[]> {
  const { secret } = await loadSecrets(db);
  const passwordOf = (id: string): string =>
    `Demo-${createHmac('sha256', secret).update(`password ${id}`).digest('hex').slice(0, 14)}`;

  for (const role of ROLES) {
    const id = idOf(role);
    if (await findIdentity(db, { id })) continue;

    const identity = {
      id,
      username: role,
      email: `${role}@demo.invalid`,
      given_name: LABELS[role],
      family_name: '(demo)',
      password_hash: await hashPassword(passwordOf(id)),
    };

    await inTransaction(db, async (trx) =>
      appoint(trx, role, (await createIdentity(trx, identity)).userId),
    ).catch((error: unknown) => {
      // Another replica was first, or someone has taken the name of a deleted account.
      if (!(error instanceof HttpProblem)) throw error;
    });
  }

  const accounts = await listDemoAccounts(db);
  return accounts.map((account) => ({ ...account, password: passwordOf(account.id) }));
}
