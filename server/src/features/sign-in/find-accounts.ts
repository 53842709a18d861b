import type { AccountFilter, FoundAccounts } from '@tern/shared/contract';
import { ADMIN_PAGE_SIZE } from '@tern/shared/domain';
import { sql, type RawBuilder } from 'kysely';
import { containsWords, type Db } from '../../infra/database';

/** What site admins know a row of `users` by. It may be an email address. */
export function accountLabel(table: string): RawBuilder<string> {
  const user = sql.table(table);

  return sql<string>`coalesce(
    nullif(concat_ws(' ', ${user}.given_name, ${user}.family_name), ''),
    ${user}.preferred_username, ${user}.email, 'User ' || ${user}.user_id)`;
}

const SEARCHED = sql`concat_ws(' ', given_name, family_name, preferred_username, email)`;

const GROUPS = sql<string[]>`array(
  select name from memberships join organizations using (organization_id)
  where memberships.user_id = users.user_id and organization_role is not null and deleted_at is null
  order by name)`;

/** Newest first. */
export async function findAccounts(
  db: Db,
  { q, role, start }: AccountFilter,
): Promise<FoundAccounts> {
  const all = db.selectFrom('users').where(containsWords(SEARCHED, q));
  const matching = role ? all.where('role', '=', role) : all;

  const { total } = await matching
    .select(sql<number>`count(*)`.as('total'))
    .executeTakeFirstOrThrow();
  const rows = await matching
    .select(['user_id', 'preferred_username', 'email', 'email_verified', 'role', 'created_at'])
    .select([accountLabel('users').as('name'), GROUPS.as('groups')])
    .orderBy('user_id', 'desc')
    .limit(ADMIN_PAGE_SIZE)
    .offset(start)
    .execute();

  return {
    start,
    total,
    results: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
  };
}
