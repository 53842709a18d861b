import { sql } from 'kysely';
import type { Db } from './tables';

/**
 * What autovacuum and the checkpointer do on a server, and nothing does in PGlite. Each table
 * is a statement of its own, so that requests get their turn in between.
 */
export async function vacuumAndCheckpoint(db: Db, signal?: AbortSignal): Promise<void> {
  // A session reports its changes at most once a second, unless it is told to.
  await sql`select pg_stat_force_next_flush()`.execute(db);

  // PostgreSQL's own thresholds: 50 rows, and a tenth (analyse) or a fifth (vacuum) of the table.
  const { rows } = await sql<{ schema: string; name: string }>`
    select schemaname as schema, stats.relname as name
    from pg_stat_all_tables stats join pg_class on pg_class.oid = stats.relid
    where relkind = 'r' and (
      n_dead_tup > 50 + 0.2 * greatest(reltuples, 0)
      or (schemaname <> 'pg_catalog' and n_mod_since_analyze > 50 + 0.1 * greatest(reltuples, 0))
    )`.execute(db);

  for (const { schema, name } of rows) {
    if (signal?.aborted) return;
    await sql`vacuum (analyze) ${sql.id(schema, name)}`.execute(db);
  }

  await sql`checkpoint`.execute(db);
}

export async function databaseBytes(db: Db): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select pg_database_size(current_database()) as bytes`.execute(db);

  return rows[0]?.bytes ?? 0;
}
