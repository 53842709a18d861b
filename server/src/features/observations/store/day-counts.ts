import { sql } from 'kysely';
import type { Db } from '../../../infra/database';

export interface DayCount {
  /** UTC days since 1970. */
  day: number;
  readings: number;
  /** Those of the parameter that has the most. */
  most: number;
}

/** Each day that has readings, of any collection status, oldest first. */
export async function countByDay(db: Db, parameterIds: readonly number[]): Promise<DayCount[]> {
  const { rows } = await sql<DayCount>`
    select day, sum(count)::float8 as readings, max(count)::float8 as most from (
      select day, count from packed_days where parameter_id = any(${parameterIds}::integer[])
      union all
      select floor(time::float8 / 86400)::integer, count(*) from recent_readings
      where parameter_id = any(${parameterIds}::integer[]) group by parameter_id, 1
    ) as found
    group by day order by day`.execute(db);

  return rows;
}
