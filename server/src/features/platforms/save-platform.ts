import { isReservedPlatformId } from '@tern/shared/domain';
import type { Insertable } from 'kysely';
import { inTransaction, type Tables } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { OPERATOR } from '../access';
import { setPlatformMetadata } from './details';
import { addPlatformEvent, type NewEvent } from './events';
import { getPlatform, type Platform } from './find-platforms';
import { nearestWater } from './waters';
import type { Writer } from './writer';

type Columns = Omit<
  Insertable<Tables['platforms']>,
  'platform_id' | 'obs_dataset_id' | 'created_at'
>;

export interface NewPlatform extends Columns {
  /** By default `activated`, now. With null it is not deployed yet. */
  firstEvent?: NewEvent | null;
  metadata?: Record<string, string>;
}

export type PlatformChanges = Partial<Omit<Columns, 'org_platform_id'>>;

/** The shoreline can be a kilometre off, and stations stand on piers and up rivers. */
const MAX_WATER_DISTANCE_KM = 35;

function waterAt(latitude: number, longitude: number): string | null {
  const water = nearestWater(latitude, longitude);

  return water && water.distanceKm <= MAX_WATER_DISTANCE_KM ? water.bodyOfWater : null;
}

/** Names the water by nearness unless it is given. Throws a 422 or 409 for a reserved or used id. */
export async function createPlatform(
  { db, notify }: Writer,
  { firstEvent = { event: 'activated' }, metadata = {}, ...columns }: NewPlatform,
): Promise<Platform> {
  const id = columns.org_platform_id;
  if (isReservedPlatformId(id)) {
    throw new HttpProblem(422, `org_platform_id: '${id}' is reserved for a page of this site`);
  }

  const { body_of_water = waterAt(columns.latitude, columns.longitude) } = columns;

  return inTransaction(db, async (trx) => {
    const platform = await trx
      .insertInto('platforms')
      .values({ ...columns, body_of_water })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!platform) {
      throw new HttpProblem(409, `org_platform_id: '${id}' is taken, in this or another case`);
    }

    if (firstEvent) await addPlatformEvent({ db: trx, notify }, platform.platform_id, firstEvent);
    else await notify.publish(trx, 'platforms', null);

    await setPlatformMetadata({ db: trx, notify }, platform.platform_id, metadata);
    return platform;
  });
}

/** A move renames the water unless that is given. Changing nothing writes nothing. */
export async function updatePlatform(
  { db, notify }: Writer,
  platformId: number,
  changes: PlatformChanges,
): Promise<Platform> {
  const before = await getPlatform(db, OPERATOR, platformId);
  const { latitude = before.latitude, longitude = before.longitude } = changes;
  const hasMoved = latitude !== before.latitude || longitude !== before.longitude;
  const { body_of_water = hasMoved ? waterAt(latitude, longitude) : undefined } = changes;

  const wanted = { ...changes, body_of_water };
  const differs = Object.entries(wanted).some(
    ([column, value]) => value !== undefined && value !== before[column as keyof Platform],
  );
  if (!differs) return before;

  const after = await db
    .updateTable('platforms')
    .set(wanted)
    .where('platform_id', '=', platformId)
    .returningAll()
    .executeTakeFirstOrThrow();

  await notify.publish(db, 'platforms', null);
  return after;
}
