import type { FeedStation } from '@tern/shared/contract';
import { sql, type Generated } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import type { Services } from '../../infra/services';
import { updatePlatform } from '../platforms';
import { STATION_SOURCES } from './station-platform';

declare module '../../infra/database/tables' {
  interface Tables {
    given_stations: {
      platform_id: number;
      /** The group that the feed had put it in. */
      feed_organization_id: number | null;
      given_at: Generated<Date>;
    };
  }
}

type Writer = Pick<Services, 'db' | 'notify'>;

const FEED_SOURCES = [...STATION_SOURCES, 'erddap', 'demo'];

export async function listStations(db: Db): Promise<FeedStation[]> {
  const rows = await db
    .selectFrom('platforms')
    .innerJoin('organizations', 'organizations.organization_id', 'platforms.organization_id')
    .leftJoin('given_stations', 'given_stations.platform_id', 'platforms.platform_id')
    .select(['platforms.platform_id', 'obs_dataset_id', 'org_platform_id', 'platform_name'])
    .select(['platforms.organization_id', 'name as organization_name', 'given_at'])
    .select(sql<string>`source`.as('feed'))
    .where('source', 'in', FEED_SOURCES)
    .orderBy('platform_name')
    .execute();

  return rows.map((row) => ({ ...row, given_at: row.given_at?.toISOString() ?? null }));
}

/** Gives the station's group. The lock makes a feed and a site admin take turns. */
async function lockStation(trx: Db, platformId: number): Promise<number> {
  const station = await trx
    .selectFrom('platforms')
    .select('organization_id')
    .where('platform_id', '=', platformId)
    .where('source', 'in', FEED_SOURCES)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!station) throw new HttpProblem(404, `No feed has a station with the id ${platformId}.`);

  return station.organization_id;
}

/** Lets a feed describe its station, unless that has been given to a group. */
export function unlessGiven(
  { db, notify }: Writer,
  platformId: number,
  describe: (writer: Writer) => Promise<unknown>,
): Promise<void> {
  return inTransaction(db, async (trx) => {
    await lockStation(trx, platformId);

    const given = await trx
      .selectFrom('given_stations')
      .select('given_at')
      .where('platform_id', '=', platformId)
      .executeTakeFirst();

    if (!given) await describe({ db: trx, notify });
  });
}

/** The keys of the group that loses a station must not go on writing to it. */
async function changeOwner(writer: Writer, platformId: number, ownerId: number): Promise<void> {
  const { obs_dataset_id } = await updatePlatform(writer, platformId, { organization_id: ownerId });

  await writer.db
    .updateTable('ingest_keys')
    .set({ revoked_at: new Date() })
    .where('obs_dataset_id', '=', obs_dataset_id)
    .where('revoked_at', 'is', null)
    .execute();
}

export function giveStation(
  { db, notify }: Writer,
  platformId: number,
  organizationId: number,
): Promise<void> {
  return inTransaction(db, async (trx) => {
    const ownerId = await lockStation(trx, platformId);
    const group = await trx
      .selectFrom('organizations')
      .select(['name', 'verified_at'])
      .where('organization_id', '=', organizationId)
      .executeTakeFirst();

    if (!group) throw new HttpProblem(422, `organization_id: there is no group ${organizationId}`);
    if (!group.verified_at) {
      throw new HttpProblem(409, `Verify ${group.name} first, or the station would leave the map.`);
    }

    await trx
      .insertInto('given_stations')
      .values({ platform_id: platformId, feed_organization_id: ownerId })
      .onConflict((conflict) =>
        conflict.column('platform_id').doUpdateSet({ given_at: new Date() }),
      )
      .execute();
    if (ownerId !== organizationId) {
      await changeOwner({ db: trx, notify }, platformId, organizationId);
    }
  });
}

export function returnStation({ db, notify }: Writer, platformId: number): Promise<void> {
  return inTransaction(db, async (trx) => {
    const ownerId = await lockStation(trx, platformId);
    const given = await trx
      .deleteFrom('given_stations')
      .where('platform_id', '=', platformId)
      .returning('feed_organization_id')
      .executeTakeFirst();

    if (!given) throw new HttpProblem(409, 'This station has not been given to a group.');
    if (given.feed_organization_id === null) {
      throw new HttpProblem(409, 'The group that it came from is deleted. Give it to another.');
    }
    if (ownerId !== given.feed_organization_id) {
      await changeOwner({ db: trx, notify }, platformId, given.feed_organization_id);
    }
  });
}
