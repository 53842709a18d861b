import { sql } from 'kysely';
import type { Db } from '../../infra/database';

/**
 * The times within a range, in epoch seconds, that stand for a date alone. A sample with no time
 * of day is stored at noon UTC, which falls on its date from Samoa to the Solomon Islands.
 */
export async function dateOnlyTimes(
  db: Db,
  platformId: number,
  { start, end }: { start: number; end: number },
): Promise<Set<number>> {
  const { rows } = await sql<{ time: number }>`
    select time from sample_details
    where platform_id = ${platformId} and date_only
      and time between ${start}::float8 and ${end}::float8
  `.execute(db);

  return new Set(rows.map(({ time }) => time));
}
