import {
  accessToken,
  account,
  accountFilter,
  accountName,
  foundAccounts,
  newAccount,
  roleChange,
  type Account,
  type AccountName,
} from '@tern/shared/contract';
import { z } from 'zod';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import type { Secrets } from './built-in/secrets';
import { issueToken } from './built-in/tokens';
import { findAccounts } from './find-accounts';
import { createIdentity } from './identities/identities';
import { hashPassword } from './identities/passwords';
import { keepOneSiteAdmin } from './site-admins';

const tags = ['Accounts'];
const COLUMNS = ['user_id', 'preferred_username', 'email', 'role', 'created_at'] as const;

function asAccount(row: Omit<Account, 'created_at'> & { created_at: Date }): Account {
  return { ...row, created_at: row.created_at.toISOString() };
}

/** Anyone can claim an address at some providers, so only a verified one names an account. */
async function findUser(db: Db, name: AccountName): Promise<{ user_id: number; subject: string }> {
  const { email, user_id: userId = 0 } = name;
  const [user, ...others] = await db
    .selectFrom('users')
    .select(['user_id', 'subject'])
    .where((eb) => (email ? eb.and({ email, email_verified: true }) : eb('user_id', '=', userId)))
    .execute();

  if (others.length > 0) throw new HttpProblem(409, `Several accounts have ${email}. Use an id.`);
  if (user) return user;

  const wanted = email ? `verified address ${email}` : `id ${userId}`;
  throw new HttpProblem(404, `There is no account with the ${wanted}.`);
}

async function setRole(db: Db, userId: number, role: Account['role']): Promise<Account> {
  return asAccount(
    await db
      .updateTable('users')
      .set({ role })
      .where('user_id', '=', userId)
      .returning(COLUMNS)
      .executeTakeFirstOrThrow(),
  );
}

/** What `tern user` calls. */
export function addAccountRoutes(
  api: App,
  services: Services,
  secrets: () => Promise<Secrets>,
): void {
  const { db, settings } = services;

  function requireBuiltIn(): void {
    if (!settings.oidcIssuer) return;

    throw new HttpProblem(409, 'Accounts and tokens come from the provider at TERN_OIDC_ISSUER.');
  }

  api.get(
    '/v1/accounts',
    {
      config: { access: 'site-admin' },
      schema: { tags, summary: 'List the accounts', response: { 200: z.array(account) } },
    },
    async () =>
      (await db.selectFrom('users').select(COLUMNS).orderBy('user_id').execute()).map(asAccount),
  );

  api.get(
    '/v1/accounts/search',
    {
      config: { access: 'site-admin' },
      schema: {
        tags,
        summary: 'Find accounts by name or address, newest first',
        querystring: accountFilter,
        response: { 200: foundAccounts },
      },
    },
    ({ query }) => findAccounts(db, query),
  );

  api.post(
    '/v1/accounts',
    {
      config: { access: 'operator' },
      schema: {
        tags,
        summary: 'Create a confirmed account',
        body: newAccount,
        response: { 201: account },
      },
    },
    async (request, reply) => {
      requireBuiltIn();

      const { password, role, ...details } = request.body;
      const identity = { ...details, password_hash: await hashPassword(password) };
      const created = await inTransaction(db, async (trx) =>
        setRole(trx, (await createIdentity(trx, identity)).userId, role),
      );

      return reply.code(201).send(created);
    },
  );

  api.put(
    '/v1/accounts/role',
    {
      config: { access: 'site-admin' },
      schema: {
        tags,
        summary: 'Make someone a site admin, or an ordinary user',
        body: roleChange,
        response: { 200: account },
      },
    },
    ({ body }) =>
      inTransaction(db, async (trx) => {
        const { user_id } = await findUser(trx, body);

        if (body.role === 'user') await keepOneSiteAdmin(trx, user_id);
        await services.notify.publish(trx, 'roles', { userIds: [user_id] });
        return setRole(trx, user_id, body.role);
      }),
  );

  api.post(
    '/v1/accounts/token',
    {
      config: { access: 'operator', isLogged: false },
      schema: {
        tags,
        summary: 'Issue a short-lived access token for an account',
        body: accountName,
        response: { 200: accessToken },
      },
    },
    async ({ body }) => {
      requireBuiltIn();
      return issueToken(services, await secrets(), (await findUser(db, body)).subject);
    },
  );
}
