import { sql } from 'kysely';
import { inTransaction, type Db } from '../../../infra/database';

const ALERTS_LOCK = 2014;

/** Alerts change state in one short transaction at a time, among all replicas. */
export function withAlertsLock<T>(db: Db, work: (trx: Db) => Promise<T>): Promise<T> {
  return inTransaction(db, async (trx) => {
    await sql`select pg_advisory_xact_lock(${ALERTS_LOCK}, 0)`.execute(trx);

    return work(trx);
  });
}
