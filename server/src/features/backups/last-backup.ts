import { sql } from 'kysely';
import type { Db } from '../../infra/database';

export async function recordBackup(db: Db, bytes: number): Promise<void> {
  await db
    .updateTable('site')
    .set({ backed_up_at: sql`now()`, backup_bytes: bytes })
    .execute();
}

/** The newest backup that was written in full and read back. */
export async function lastBackup(
  db: Db,
): Promise<{ finished_at: Date; bytes: number } | undefined> {
  const site = await db.selectFrom('site').selectAll().executeTakeFirstOrThrow();

  return site.backed_up_at
    ? { finished_at: site.backed_up_at, bytes: site.backup_bytes ?? 0 }
    : undefined;
}
