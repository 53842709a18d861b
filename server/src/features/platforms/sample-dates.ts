import { sql, type RawBuilder } from 'kysely';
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

/** Whether a time stands for a date alone, given the columns that hold it and its platform's id. */
export function isDateOnly(platformId: string, time: string): RawBuilder<boolean> {
  return sql<boolean>`(abs(${sql.ref(time)} % 86400) = 43200 and exists (
    select from sample_details sample
    where sample.platform_id = ${sql.ref(platformId)} and sample.time = ${sql.ref(time)}
      and sample.date_only))`;
}

/** The platforms whose given time stands for a date alone. */
export async function withDateOnly(
  db: Db,
  times: [platformId: number, time: number][],
): Promise<Set<number>> {
  const { rows } = await sql<{ id: number }>`
    select id
    from unnest(${times.map(([id]) => id)}::integer[], ${times.map(([, time]) => time)}::bigint[])
      as asked (id, time)
    where ${isDateOnly('asked.id', 'asked.time')}
  `.execute(db);

  return new Set(rows.map(({ id }) => id));
}
