import { sql } from 'kysely';
import type { Db } from '../database';
import { MIGRATIONS } from '../database/migrations';
import type { Manifest } from './manifest';
import { listTables, type Table } from './schema';

interface Loader {
  /** Takes rows as a backup holds them. */
  insert(table: string, rows: string[]): Promise<void>;
  finish(): Promise<void>;
}

/** As the migrator makes it. Its rows come from the backup, like any other's. */
const MIGRATION_TABLE = `create table kysely_migration (
  name varchar(255) not null primary key,
  "timestamp" varchar(255) not null
)`;

/** The schema as it was when the backup was made. Later migrations then run as in any upgrade. */
async function createTables(trx: Db, manifest: Manifest): Promise<Map<string, Table>> {
  await sql.raw(MIGRATION_TABLE).execute(trx);
  for (const name of [...manifest.migrations].sort()) {
    await sql.raw(MIGRATIONS[name] ?? '').execute(trx);
  }

  const tables = new Map((await listTables(trx)).map((table) => [table.name, table]));
  const differing = [...tables.keys(), ...Object.keys(manifest.tables)].find(
    (name) => String(tables.get(name)?.columns) !== String(manifest.tables[name]),
  );
  if (differing === undefined) return tables;

  throw new Error(
    `The backup's table ${differing} is not as Tern makes it. It was added or altered by hand, or by another build of Tern.`,
  );
}

/** Statements that lift each foreign key and trigger, and put it back. An owner may run them all. */
async function listRules(trx: Db): Promise<{ lift: string; restore: string }[]> {
  const { rows } = await sql<{ lift: string; restore: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
      format('alter table %s add constraint %I %s',
        conrelid::regclass, conname, pg_get_constraintdef(pg_constraint.oid)) as restore
    from pg_constraint join pg_namespace on pg_namespace.oid = connamespace
    where contype = 'f' and conparentid = 0 and nspname = current_schema()
    union all
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger
    join pg_class on pg_class.oid = tgrelid
    join pg_namespace on pg_namespace.oid = relnamespace
    where not tgisinternal and tgenabled = 'O' and nspname = current_schema()`.execute(trx);

  return rows;
}

/** Call it in a transaction on an empty database. Tables may then be filled in any order. */
export async function beginLoading(trx: Db, manifest: Manifest): Promise<Loader> {
  const tables = await createTables(trx, manifest);
  const rules = await listRules(trx);

  await sql.raw(rules.map(({ lift }) => lift).join(';')).execute(trx);
  // A migration may have put rows in, and the backup has those too.
  for (const name of tables.keys()) await sql`delete from ${sql.id(name)}`.execute(trx);

  return {
    async insert(name, rows) {
      const table = tables.get(name);
      if (!table) throw new Error(`The backup has rows of ${name}, which is not a table.`);

      const columns = sql.join(table.writable.map((column) => sql.id(column)));
      await sql`
        insert into ${sql.id(name)} (${columns}) overriding system value
        select ${columns} from unnest(${rows}::${sql.id(name)}[])`.execute(trx);
    },

    async finish() {
      await sql`analyze ${sql.join([...tables.keys()].map((name) => sql.id(name)))}`.execute(trx);
      await sql.raw(rules.map(({ restore }) => restore).join(';')).execute(trx);

      for (const [name, value] of Object.entries(manifest.sequences)) {
        await sql`select setval(quote_ident(${name}), ${value}::bigint)`.execute(trx);
      }
    },
  };
}
