import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { newestPosition, POSITIONS_PER_BATCH, type Position, type TrackPoint } from './tracks';

/** Before `saveTrack`: notes the positions that an import replaces or repeats, and where a track began. */
export async function journalTrack(
  trx: Db,
  platformId: number,
  points: readonly TrackPoint[],
  importId: number,
): Promise<void> {
  if (!(await newestPosition(trx, platformId))) {
    await sql`
      insert into track_origins
      select platform_id, latitude, longitude from platforms where platform_id = ${platformId}
      on conflict (platform_id) do update
      set latitude = excluded.latitude, longitude = excluded.longitude
    `.execute(trx);
  }

  await sql`
    insert into replaced_positions (platform_id, import_id, time, latitude, longitude, earlier_import_id)
    select platform_id, ${importId}, time, old.latitude, old.longitude, old.import_id
    from json_to_recordset(${JSON.stringify(points)}::json)
      as sent (time bigint, latitude float8, longitude float8)
    join track_points as old using (time)
    where old.platform_id = ${platformId} and old.import_id is distinct from ${importId}
      and (old.latitude, old.longitude) <> (sent.latitude, sent.longitude)
    on conflict (import_id, platform_id, time) do update set latitude = excluded.latitude,
      longitude = excluded.longitude, earlier_import_id = excluded.earlier_import_id
  `.execute(trx);

  const times = points.map(({ time }) => time);

  // A span ends at each stored position that is not sent again.
  await sql`
    insert into repeated_positions (import_id, platform_id, first_time, last_time, up_to)
    select ${importId}, ${platformId}, min(time), max(time), greatest(max(import_id), ${importId})
    from (
      select time, import_id, sent.time is not null as is_sent,
        count(*) filter (where sent.time is null) over (order by time) as span
      from track_points left join json_to_recordset(${JSON.stringify(points)}::json)
        as sent (time bigint, latitude float8, longitude float8) using (time, latitude, longitude)
      where platform_id = ${platformId}
        and time between ${Math.min(...times)} and ${Math.max(...times)}
    ) as stored
    where is_sent group by span having bool_or(import_id <> ${importId})
  `.execute(trx);
}

/** Undoes one transaction's worth of an import's positions. Says whether there were any. */
export async function undoTrackBatch(
  trx: Db,
  platformId: number,
  importId: number,
): Promise<boolean> {
  const isItsOwn = sql`platform_id = ${platformId}`;

  await sql`delete from repeated_positions where ${isItsOwn} and import_id = ${importId}`.execute(
    trx,
  );

  const { rows } = await sql<{ time: number }>`
    (select time from track_points where ${isItsOwn} and import_id = ${importId}
      limit ${POSITIONS_PER_BATCH})
    union
    (select time from replaced_positions
      where ${isItsOwn} and ${importId} in (import_id, earlier_import_id)
      limit ${POSITIONS_PER_BATCH})
  `.execute(trx);
  if (rows.length === 0) return false;

  const isInBatch = sql`${isItsOwn} and time = any(${rows.map(({ time }) => time)}::bigint[])`;
  const ownJournal = sql`replaced_positions where import_id = ${importId} and ${isInBatch}`;

  // The second: a later import that replaced these must not bring them back when it is undone.
  for (const [table, source, isInTime] of [
    [sql`track_points`, sql`import_id`, sql`true`],
    [sql`replaced_positions`, sql`earlier_import_id`, sql`span.import_id < held.import_id`],
  ]) {
    const heirs = sql`repeated_positions as span
      where ${isItsOwn} and held.time between first_time and last_time
        and up_to >= ${importId} and ${isInTime}`;

    // The next import that sent a position inherits it, with what it replaced.
    await sql`
      with passed as (
        update ${table} as held set ${source} = (select min(span.import_id) from ${heirs})
        where ${source} = ${importId} and ${isInBatch} and exists (select from ${heirs})
        returning time, ${source} as heir
      )
      insert into replaced_positions (import_id, platform_id, time, latitude, longitude, earlier_import_id)
      select heir, platform_id, time, latitude, longitude, earlier_import_id
      from passed join (select * from ${ownJournal}) as own using (time)
      where earlier_import_id is distinct from heir
      on conflict do nothing
    `.execute(trx);
    await sql`
      update ${table} as held
      set latitude = own.latitude, longitude = own.longitude, ${source} = own.earlier_import_id
      from (select * from ${ownJournal}) as own
      where (held.platform_id, held.time) = (own.platform_id, own.time)
        and held.${source} = ${importId}
    `.execute(trx);
    await sql`delete from ${table} where ${source} = ${importId} and ${isInBatch}`.execute(trx);
  }
  await sql`delete from ${ownJournal}`.execute(trx);
  return true;
}

/** Where the platform stood before an import gave it its first position. */
export async function trackOrigin(db: Db, platformId: number): Promise<Position | undefined> {
  const { rows } = await sql<Position>`
    select latitude, longitude from track_origins where platform_id = ${platformId}
  `.execute(db);

  return rows[0];
}
