import { sql } from 'kysely';
import type { Db } from '../../infra/database';

/** How one sample was taken. Depths are in metres, and the filter's pore size in micrometres. */
export interface DetailsRow {
  time: number;
  date_only: boolean;
  depth: number | null;
  depth_min: number | null;
  depth_max: number | null;
  size_frac_up: number | null;
}

/** Replaces what was said before of the samples at these times and depths. None may come twice. */
export async function saveSampleDetails(
  db: Db,
  platformId: number,
  rows: DetailsRow[],
): Promise<void> {
  if (rows.length === 0) return;

  await sql`
    insert into sample_details (platform_id, time, date_only, depth, depth_min, depth_max, size_frac_up)
    select ${platformId}::integer, time, date_only, depth, depth_min, depth_max, size_frac_up
    from json_populate_recordset(null::sample_details, ${JSON.stringify(rows)}::json)
    on conflict (platform_id, time, depth, import_id) do update set
      date_only = excluded.date_only, size_frac_up = excluded.size_frac_up,
      depth_min = excluded.depth_min, depth_max = excluded.depth_max
  `.execute(db);
}

export async function deleteSampleDetailsBefore(
  db: Db,
  platformIds: number[],
  epochSeconds: number,
): Promise<void> {
  await sql`
    delete from sample_details where platform_id = any(${platformIds}) and time < ${epochSeconds}
  `.execute(db);
}
