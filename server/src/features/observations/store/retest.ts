import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { leadingBatch, wholeDay } from './batches';
import { editDays, type Changes } from './edit';

/**
 * Tests anew one transaction's worth of a parameter's days between two, newest first, under
 * `withReadingsLock`. `oldestDay` says where to go on, and is absent when none was left.
 */
export async function retestBatch(
  trx: Db,
  parameterId: number,
  { from, before }: { from: number; before: number },
  nowSeconds: number,
): Promise<{ oldestDay?: number; changes: Changes }> {
  const { rows } = await sql<{ day: number; count: number | null }>`
    (select day, count from packed_days
      where parameter_id = ${parameterId} and day >= ${from} and day < ${before}
      order by day desc limit 500)
    union all
    select distinct floor(time::float8 / 86400)::integer, null::integer from recent_readings
    where parameter_id = ${parameterId}
      and time >= ${wholeDay(from).start} and time < ${wholeDay(before).start}
    order by day desc limit 500
  `.execute(trx);
  const days = leadingBatch(rows);

  const changes = await editDays(
    trx,
    days.map(({ day }) => ({ parameterId, ...wholeDay(day), apply: (stored) => [...stored] })),
    nowSeconds,
  );

  return { oldestDay: days.at(-1)?.day, changes };
}
