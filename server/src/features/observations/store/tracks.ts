import type { CollectionStatus } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';

export interface TrackPoint {
  time: number;
  latitude: number;
  longitude: number;
  status: CollectionStatus;
}

export type Position = Pick<TrackPoint, 'latitude' | 'longitude'>;

export const POSITIONS_PER_BATCH = 2000;

/** Says whether anything changed. */
export async function saveTrack(
  trx: Db,
  platformId: number,
  points: readonly TrackPoint[],
  importId: number | null = null,
): Promise<boolean> {
  const { numAffectedRows } = await sql`
    insert into track_points (platform_id, time, latitude, longitude, collection_status, import_id)
    select ${platformId}, time, latitude, longitude, status, ${importId}::integer
    from json_to_recordset(${JSON.stringify(points)}::json)
      as sent (time bigint, latitude float8, longitude float8, status text)
    where not exists (
      select from track_points
      where (platform_id, time, latitude, longitude)
        = (${platformId}, sent.time, sent.latitude, sent.longitude))
    on conflict (platform_id, time) do update
    set latitude = excluded.latitude, longitude = excluded.longitude, import_id = excluded.import_id
  `.execute(trx);

  return Boolean(numAffectedRows);
}

/** A platform's position is public, so one from testing is never it. */
export async function newestPosition(db: Db, platformId: number): Promise<Position | undefined> {
  const { rows } = await sql<Position>`
    select latitude, longitude from track_points
    where platform_id = ${platformId} and collection_status <> 'testing'
    order by time desc limit 1
  `.execute(db);

  return rows[0];
}
