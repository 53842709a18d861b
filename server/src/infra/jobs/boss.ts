import { CompiledQuery, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Db } from '../database';
import type { Log } from '../log';

/** Lets pg-boss use our pool, or a transaction of ours. */
export function bossConnection(db: Db): PgBoss.Db {
  return {
    executeSql(text: string, values: unknown[] = []) {
      const query = CompiledQuery.raw(text, values);
      if (!/^\s*BEGIN;/.test(text)) return db.executeQuery(query);

      // A script that fails halfway would leave its connection in an aborted transaction.
      return db.connection().execute((connection) =>
        connection.executeQuery(query).catch(async (error: unknown) => {
          await sql`rollback`.execute(connection);
          throw error;
        }),
      );
    },
  };
}

export function createBoss(db: Db, log: Log): PgBoss {
  const boss = new PgBoss({
    db: bossConnection(db),
    archiveCompletedAfterSeconds: 3600,
    deleteAfterDays: 1,
  });

  return boss.on('error', (error) => log.warn({ err: error }, 'The job queue failed'));
}

/** Makes interrupted jobs due again without counting a failure: one job, or all that are active. */
export async function releaseJobs(db: Db, id?: string): Promise<void> {
  await sql`
    update pgboss.job set state = 'retry', started_on = null
    where state = 'active' and ${id === undefined ? sql`true` : sql`id = ${id}`}`.execute(db);
}
