import { sql } from 'kysely';
import type { Db } from '../../../infra/database';

/** The readings of each UTC day since 1970 that has any, of any collection status, oldest first. */
export async function countByDay(
  db: Db,
  parameterIds: readonly number[],
): Promise<{ day: number; count: number }[]> {
  const { rows } = await sql<{ day: number; count: number }>`
    select day, sum(count)::float8 as count from (
      select day, count from packed_days where parameter_id = any(${parameterIds}::integer[])
      union all
      select floor(time::float8 / 86400)::integer, count(*) from recent_readings
      where parameter_id = any(${parameterIds}::integer[]) group by 1
    ) as found
    group by day order by day`.execute(db);

  return rows;
}
