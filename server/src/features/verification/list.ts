import type { GroupVerification } from '@tern/shared/contract';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../infra/database';
import { accountLabel } from '../sign-in';

const countOf = (table: string): RawBuilder<number> => sql<number>`(
  select count(*) from ${sql.table(table)} owned
  where owned.organization_id = organizations.organization_id)`;

const ADMINS = sql<GroupVerification['admins']>`(
  select coalesce(json_agg(
    json_build_object('name', ${accountLabel('users')}, 'email', email) order by user_id), '[]')
  from memberships join users using (user_id)
  where memberships.organization_id = organizations.organization_id
    and organization_role = 'admin' and deleted_at is null)`;

const APPLICATION = sql<GroupVerification['application']>`(
  select json_build_object('applicant', ${accountLabel('users')},
    'position', position, 'years', years, 'phone', phone, 'purpose', purpose)
  from group_applications join users using (user_id)
  where group_applications.organization_id = organizations.organization_id)`;

/** The longest waiting first, then by name. */
export async function listVerifications(
  db: Db,
  onlyRequested: boolean,
): Promise<GroupVerification[]> {
  const rows = await db
    .selectFrom('organizations')
    .select(['organization_id', 'name', 'description', 'url', 'created_at', 'verified_at'])
    .select(['verification_requested_at as requested_at', 'verification_note as note'])
    .select([countOf('platforms').as('platform_count'), countOf('datasets').as('dataset_count')])
    .select([ADMINS.as('admins'), APPLICATION.as('application')])
    .$if(onlyRequested, (query) =>
      query.where('verification_requested_at', 'is not', null).where('verified_at', 'is', null),
    )
    .orderBy(sql`case when verified_at is null then verification_requested_at end`)
    .orderBy(sql`lower(name)`)
    .execute();

  return rows.map((row) => ({
    ...row,
    created_at: row.created_at.toISOString(),
    requested_at: row.requested_at?.toISOString() ?? null,
    verified_at: row.verified_at?.toISOString() ?? null,
  }));
}
