import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { TrackPoint } from '../observations';

/** Keeps a moored buoy's newest position, by which its owners learn that it is adrift. */
export async function saveBuoyFix(db: Db, platformId: number, fix: TrackPoint): Promise<void> {
  await sql`
    insert into buoy_fixes values (${platformId}, ${fix.time}, ${fix.latitude}, ${fix.longitude})
    on conflict (platform_id) do update
    set time = excluded.time, latitude = excluded.latitude, longitude = excluded.longitude
    where excluded.time >= buoy_fixes.time
  `.execute(db);
}
