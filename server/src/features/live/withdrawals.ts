import { sql } from 'kysely';
import type { Db } from '../../infra/database';

/** How often something public has ceased to be so. Triggers count it. */
export async function countWithdrawals(db: Db): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count from withdrawals`.execute(db);

  return rows[0]?.count ?? 0;
}
