import { sql } from 'kysely';
import type { Db } from '../database';

/** The migrator makes this one again by itself. */
const LEFT_OUT = 'kysely_migration_lock';

export interface Table {
  name: string;
  columns: string[];
  /** Those that the database does not compute. */
  writable: string[];
}

/** Whatever the migrations have made. The job queue has a schema of its own, which is not here. */
export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname::text as name,
      array_agg(attname::text order by attnum) as columns,
      array_agg(attname::text order by attnum) filter (where attgenerated = '') as writable
    from pg_class
    join pg_namespace on pg_namespace.oid = relnamespace and nspname = current_schema()
    join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
    where relkind in ('r', 'p') and not relispartition and relname <> ${LEFT_OUT}
    group by relname order by relname`.execute(db);

  return rows;
}

/** The last value of each sequence that has been used. */
export async function readSequences(db: Db): Promise<Record<string, string>> {
  const { rows } = await sql<{ name: string; value: string }>`
    select sequencename::text as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null`.execute(db);

  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}
