import { randomBytes } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { version } from '../../../package.json';
import type { Db } from '../database';
import { NEWER_DATABASE } from '../database/migrate';
import { textEntry, type Entry } from './archive';
import { FORMAT, MANIFEST, TABLES, areKnown, type Manifest } from './manifest';
import { listTables, readSequences } from './schema';

const BATCH_BYTES = 2 * 1024 * 1024;
const BATCH_ROWS = { first: 16, most: 1000 };

async function describe(db: Db): Promise<Manifest> {
  const tables = await listTables(db);
  if (!tables.some(({ name }) => name === 'site')) throw new Error('The database holds no site.');

  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const migrations = rows.map(({ name }) => name).sort();
  if (!areKnown(migrations)) throw new Error(NEWER_DATABASE);

  return {
    format: FORMAT,
    version,
    migrations,
    created_at: new Date().toISOString(),
    kind: (await db.selectFrom('site').select('kind').executeTakeFirstOrThrow()).kind,
    tables: Object.fromEntries(tables.map(({ name, columns }) => [name, columns])),
    sequences: await readSequences(db),
  };
}

function cursorOf(id: string, table: string): RawBuilder<unknown> {
  return sql.id(`${id}_${table}`);
}

async function* batchesOf(db: Db, id: string, table: string): AsyncGenerator<Entry> {
  for (let number = 1, count = BATCH_ROWS.first; ; number++) {
    const { rows } = await sql<{ whole_row: string }>`
      fetch ${sql.lit(count)} from ${cursorOf(id, table)}`.execute(db);
    if (rows.length === 0) return;

    const content = JSON.stringify(rows.map((row) => row.whole_row));
    yield textEntry(`${TABLES}${table}/${number}.json`, content);
    if (rows.length < count) return;

    count = Math.min(Math.ceil((count * BATCH_BYTES) / content.length), count * 4, BATCH_ROWS.most);
  }
}

interface Cursors {
  manifest: Manifest;
  /** The connection that has them. */
  holder: Db;
  close(): Promise<void>;
}

async function declare(trx: Db, id: string, hold: 'with' | 'without'): Promise<Manifest> {
  const manifest = await describe(trx);

  for (const table of Object.keys(manifest.tables)) {
    await sql`
      declare ${cursorOf(id, table)} no scroll cursor ${sql.raw(hold)} hold
      for select whole_row from ${sql.id(table)} as whole_row`.execute(trx);
  }
  return manifest;
}

/** One transaction, which lasts until they are closed. */
function openInTransaction(db: Db, id: string): Promise<Cursors> {
  return new Promise((resolve, reject) => {
    const ended: Promise<void> = db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (holder) => {
        const manifest = await declare(holder, id, 'without');

        await new Promise<void>((end) =>
          resolve({ manifest, holder, close: () => Promise.resolve(end()).then(() => ended) }),
        );
      })
      .catch(reject);
  });
}

/**
 * Requests need the embedded database's one connection too. The commit of a cursor `with hold`
 * copies its rows aside, and each fetch is then a short statement.
 */
async function openOnCopies(db: Db, id: string): Promise<Cursors> {
  const manifest = await db.transaction().execute((trx) => declare(trx, id, 'with'));

  async function close(): Promise<void> {
    for (const table of Object.keys(manifest.tables)) {
      await sql`close ${cursorOf(id, table)}`.execute(db);
    }
  }

  return { manifest, holder: db, close };
}

/** The manifest and every row, as of one moment. */
export async function* snapshot(db: Db, copiesRows: boolean): AsyncGenerator<Entry> {
  const id = randomBytes(4).toString('hex');
  const cursors = await (copiesRows ? openOnCopies : openInTransaction)(db, id);
  const { manifest, holder } = cursors;

  try {
    yield textEntry(MANIFEST, JSON.stringify(manifest, null, 2));
    for (const table of Object.keys(manifest.tables)) yield* batchesOf(holder, id, table);
  } finally {
    await cursors.close();
  }
}
