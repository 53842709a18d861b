import type { GroupFields } from '@tern/shared/contract';
import { readWebAddress } from '@tern/shared/domain';
import { sql } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import { lockUser, ownUserId } from '../users';
import { sanitizeDescription } from './description';
import { lockGroup } from './read-group';

function toColumns({ name, description, url }: GroupFields): GroupFields {
  return {
    name: name.normalize('NFC').replace(/\s+/g, ' '),
    description: sanitizeDescription(description),
    url: url === undefined ? undefined : readWebAddress(url ?? ''),
  };
}

/** A stranger's unverified group holds no name, or anyone could take one before its owner. */
async function requireFreeName(trx: Db, viewer: Viewer, name: string, id?: number): Promise<void> {
  const namesakes = await trx
    .selectFrom('organizations')
    .select(['organization_id', 'name', 'verified_at'])
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .execute();
  const holder = namesakes.find(
    ({ organization_id: other, verified_at }) =>
      other !== id && (verified_at !== null || viewer.roles.has(other)),
  );
  if (!holder) return;

  throw new HttpProblem(
    409,
    viewer.roles.has(holder.organization_id)
      ? `You already belong to a group named ${holder.name}. Choose another name.`
      : `A verified group is already named ${holder.name}. Ask to join it, or choose another name.`,
  );
}

async function requireRoom(trx: Db, userId: number, most: number): Promise<void> {
  const unverified = await trx
    .selectFrom('memberships')
    .innerJoin('organizations', 'organizations.organization_id', 'memberships.organization_id')
    .select('user_organization_id')
    .where('user_id', '=', userId)
    .where('organization_role', '=', 'admin')
    .where('deleted_at', 'is', null)
    .where('verified_at', 'is', null)
    .execute();
  if (unverified.length < most) return;

  throw new HttpProblem(
    422,
    `You have reached the limit of ${most} unverified groups (TERN_MAX_UNVERIFIED_GROUPS). Have one of them verified, or delete one, first.`,
  );
}

/** Its creator becomes its admin. Gives its id. */
export async function createGroup(
  { db, notify, settings }: Services,
  viewer: Viewer,
  fields: GroupFields,
): Promise<number> {
  const userId = ownUserId(viewer);
  const columns = toColumns(fields);

  return inTransaction(db, async (trx) => {
    // Two calls at once must not both take the last place.
    await lockUser(trx, userId);
    if (!viewer.isSiteAdmin) await requireRoom(trx, userId, settings.maxUnverifiedGroups);
    await requireFreeName(trx, viewer, columns.name);

    const { organization_id } = await trx
      .insertInto('organizations')
      .values(columns)
      .returning('organization_id')
      .executeTakeFirstOrThrow();

    await trx
      .insertInto('memberships')
      .values({ organization_id, user_id: userId, organization_role: 'admin' })
      .execute();
    await notify.publish(trx, 'platforms', null);
    return organization_id;
  });
}

export async function editGroup(
  { db, notify }: Services,
  viewer: Viewer,
  id: number,
  fields: GroupFields,
): Promise<void> {
  const columns = toColumns(fields);

  await inTransaction(db, async (trx) => {
    const { name } = await lockGroup(trx, id);

    if (name !== columns.name) await requireFreeName(trx, viewer, columns.name, id);
    await trx.updateTable('organizations').set(columns).where('organization_id', '=', id).execute();
    await notify.publish(trx, 'platforms', null);
  });
}
