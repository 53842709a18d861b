import { sql } from 'kysely';
import { inTransaction, type Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { nearestTown } from '../places';
import { lockUser } from '../users';
import type { IceReportRow, NewIceReport } from './tables';

function findSame(
  db: Db,
  userId: number | null,
  report: NewIceReport,
): Promise<IceReportRow | undefined> {
  return db
    .selectFrom('ice_reports')
    .selectAll()
    .where((where) => where.and({ ...report, user_id: userId }))
    .executeTakeFirst();
}

function insert(db: Db, userId: number | null, report: NewIceReport): Promise<IceReportRow> {
  return db
    .insertInto('ice_reports')
    .values({ ...report, user_id: userId, near: nearestTown(report) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The same report, sent again after a lost reply, is stored once. */
export function addReport(
  db: Db,
  userId: number,
  report: NewIceReport,
  dailyLimit: number,
): Promise<IceReportRow> {
  return inTransaction(db, async (trx) => {
    // Reports that arrive together take turns, or each would find room for one more.
    await lockUser(trx, userId);

    const same = await findSame(trx, userId, report);
    if (same?.removed_at) throw new HttpProblem(409, 'A site admin has removed this report.');
    if (same) return same;

    const today = await trx
      .selectFrom('ice_reports')
      .select('ice_report_id')
      .where('user_id', '=', userId)
      .where('created_at', '>', sql<Date>`now() - interval '24 hours'`)
      .execute();

    if (today.length >= dailyLimit) {
      throw new HttpProblem(429, `You can submit at most ${dailyLimit} ice reports in 24 hours.`);
    }
    return insert(trx, userId, report);
  });
}

/** A report of nobody's, unless it is there or was removed. */
export async function addUnsignedReport(db: Db, report: NewIceReport): Promise<void> {
  if (!(await findSame(db, null, report))) await insert(db, null, report);
}

export async function deleteUnsignedReportsBefore(db: Db, time: Date): Promise<void> {
  await db
    .deleteFrom('ice_reports')
    .where('user_id', 'is', null)
    .where('obs_timestamp', '<', time)
    .execute();
}

export async function removeReport(db: Db, id: number): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('ice_reports')
    .set({ removed_at: new Date() })
    .where('ice_report_id', '=', id)
    .where('removed_at', 'is', null)
    .executeTakeFirstOrThrow();

  if (numUpdatedRows === 0n)
    throw new HttpProblem(404, `There is no ice report with the id ${id}.`);
}
