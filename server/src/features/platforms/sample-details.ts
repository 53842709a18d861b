import type { SampleDetails } from '@tern/shared/contract';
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

type StoredRow = DetailsRow & { platform_id: number; import_id: number | null };

/** Gives what is known of a platform's sample at a time, and at or near a depth. */
export type DescribeSample = (
  platformId: number,
  timestamp: number,
  depth: number | null,
) => SampleDetails;

/** Loads the details of these moments. The caller has checked that the viewer may see them. */
export async function loadSampleDetails(
  db: Db,
  moments: readonly { platform_id: number; timestamp: number }[],
): Promise<DescribeSample> {
  const asked = [
    ...new Map(moments.map((one) => [`${one.platform_id} ${one.timestamp}`, one])).values(),
  ];
  const { rows } = await sql<StoredRow>`
    select sample_details.* from sample_details join unnest(
      ${asked.map((one) => one.platform_id)}::integer[], ${asked.map((one) => one.timestamp)}::bigint[]
    ) as asked (platform_id, time) using (platform_id, time)
    order by import_id desc nulls first
  `.execute(db);
  const byMoment = new Map<string, StoredRow[]>();

  for (const row of rows) {
    const key = `${row.platform_id} ${row.time}`;

    byMoment.set(key, [...(byMoment.get(key) ?? []), row]);
  }

  return (platformId, timestamp, depth) => {
    const known = byMoment.get(`${platformId} ${timestamp}`) ?? [];
    const distance = (row: DetailsRow): number => Math.abs((row.depth ?? 0) - (depth ?? 0));

    // An import files a sample under a nominal depth, and keeps the one that was measured here.
    const own = known
      .filter((row) => row.depth !== null && (row.import_id !== null || distance(row) < 0.001))
      .sort((a, b) => distance(a) - distance(b));
    const fitting = [...own, ...known.filter((row) => row.depth === null)];
    const first = (field: 'depth_min' | 'depth_max' | 'size_frac_up'): number | null =>
      fitting.find((row) => row[field] !== null)?.[field] ?? null;

    return {
      timestamp,
      date_only: known.some((row) => row.date_only) || undefined,
      depth: own[0]?.depth ?? depth,
      depth_min: first('depth_min'),
      depth_max: first('depth_max'),
      size_frac_up: first('size_frac_up'),
    };
  };
}
