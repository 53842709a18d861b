import type { Organization } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import type { Viewer } from './viewer';
import { isInsider } from './visibility';

export type OrganizationSeed = {
  name: string;
  /** HTML, already sanitised. */
  description?: string;
  url?: string;
  /** True unless said otherwise: the server vouches for the groups that it makes. */
  verified?: boolean;
} & (
  | { /** An id that a setting or a brand names. */ id: number }
  | { /** Such as `ndbc:OWNER`. Never the name, which anyone could take first. */ key: string }
);

async function findSeeded(db: Db, seed: OrganizationSeed): Promise<number | undefined> {
  const found = await db
    .selectFrom('organizations')
    .select('organization_id')
    .where((eb) =>
      'id' in seed ? eb('organization_id', '=', seed.id) : eb('source_key', '=', seed.key),
    )
    .executeTakeFirst();

  return found?.organization_id;
}

/** The id of a group that a feed, the demo or a setting names. One that exists is left as it is. */
export async function ensureOrganization(
  { db, notify }: Pick<Services, 'db' | 'notify'>,
  seed: OrganizationSeed,
): Promise<number> {
  const existing = await findSeeded(db, seed);
  if (existing !== undefined) return existing;

  const { name, description, url, verified = true } = seed;
  const identity = 'id' in seed ? { organization_id: seed.id } : { source_key: seed.key };

  if ('id' in seed) {
    // The sequence must never hand out the chosen id.
    await sql`
      select setval('organizations_organization_id_seq', ${seed.id})
      from organizations_organization_id_seq where last_value <= ${seed.id}`.execute(db);
  }

  await db
    .insertInto('organizations')
    .values({ ...identity, name, description, url, verified_at: verified ? new Date() : null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await notify.publish(db, 'platforms', null);

  const id = await findSeeded(db, seed);
  if (id === undefined) throw new Error(`The group ${name} could not be made.`);
  return id;
}

/** Anyone can create a group, so outsiders get only its name and size until it is verified. */
export async function listOrganizations(
  db: Db,
  viewer: Viewer,
  id?: number,
): Promise<Organization[]> {
  const all = db
    .selectFrom('organizations')
    .select([
      'organization_id',
      'name',
      'description',
      'url',
      sql<boolean>`verified_at is not null`.as('verified'),
      sql<boolean>`verification_requested_at is not null`.as('verification_requested'),
      sql<number>`(
        select count(*) from memberships
        where memberships.organization_id = organizations.organization_id
          and organization_role is not null and deleted_at is null)`.as('member_count'),
    ])
    .orderBy('organization_id');
  const groups = await (id === undefined ? all : all.where('organization_id', '=', id)).execute();

  return groups.map((group) =>
    group.verified || isInsider(viewer, group.organization_id)
      ? group
      : { ...group, description: null, url: null },
  );
}
