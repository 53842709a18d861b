import type { CollectionStatus } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../../infra/database';
import { dayOf, type Reading } from '../reading';
import { leadingBatch, wholeDay, type DayPart } from './batches';
import type { TimeRange } from './days';
import { editDays, type Changes } from './edit';
import { rebuildLatest } from './latest';

export type DayCursor = Pick<DayPart, 'day' | 'parameterId'>;

/** A stretch of a platform's life with one collection status. */
export interface Period extends TimeRange {
  platformId: number;
  status: CollectionStatus;
}

/** Oldest first, so that the latest readings have to be looked for only at the end. */
async function nextDays(trx: Db, period: Period, after?: DayCursor): Promise<DayCursor[]> {
  const { platformId, start, end } = period;
  const { day, parameterId } = after ?? { day: dayOf(start), parameterId: 0 };
  const own = sql`parameter_id = any(array(
    select parameter_id from parameters where platform_id = ${platformId}))`;

  const { rows } = await sql<DayCursor & { count: number | null }>`
    select day, parameter_id as "parameterId", count from (
      select day, parameter_id, count from packed_days
      where ${own} and day between ${day} and ${dayOf(end)}
      union all
      select distinct floor(time::float8 / 86400)::integer, parameter_id, null::integer
      from recent_readings where ${own} and time between ${start} and ${end}
    ) as days
    where (day, parameter_id) > (${day}::integer, ${parameterId}::integer)
    order by day, parameter_id limit 500
  `.execute(trx);

  return leadingBatch(rows);
}

/**
 * Gives one transaction's worth of the period's readings its status, under `withReadingsLock`.
 * `last` says where to go on, and is absent when none was left.
 */
export async function relabelBatch(
  trx: Db,
  period: Period,
  after: DayCursor | undefined,
  nowSeconds: number,
): Promise<{ last?: DayCursor; changes: Changes }> {
  const { start, end, status } = period;
  const days = await nextDays(trx, period, after);
  const isWrong = (reading: Reading): boolean =>
    reading.status !== status && reading.time >= start && reading.time <= end;
  const removed: DayPart[] = [];

  const edits = days.map(({ parameterId, day }) => ({
    parameterId,
    ...wholeDay(day),
    apply(stored: readonly Reading[]): readonly Reading[] {
      const readings = stored.filter(isWrong);
      if (readings.length === 0) return stored;

      removed.push({ parameterId, day, readings });
      return stored.map((reading) => (isWrong(reading) ? { ...reading, status } : reading));
    },
  }));
  const { written } = await editDays(trx, edits, nowSeconds);

  // To its former status, a relabelled reading is one that has gone.
  await rebuildLatest(trx, removed);
  return { last: days.at(-1), changes: { written, removed } };
}

/** Says whether anything changed. */
export async function relabelTrack(trx: Db, period: Period): Promise<boolean> {
  const { platformId, start, end, status } = period;
  const { numAffectedRows } = await sql`
    update track_points set collection_status = ${status}
    where platform_id = ${platformId} and time between ${start} and ${end}
      and collection_status <> ${status}
  `.execute(trx);

  return Boolean(numAffectedRows);
}
