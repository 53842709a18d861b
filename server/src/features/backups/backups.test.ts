import { randomBytes } from 'node:crypto';
import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { sql } from 'kysely';
import { choosePath, removeOlder, saveBackup } from '../../cli/backup-file';
import { withStorage } from '../../cli/with-storage';
import { packArchive, readArchive, textEntry } from '../../infra/backup/archive';
import { restoreBackup } from '../../infra/backup/restore';
import { listTables, readSequences } from '../../infra/backup/schema';
import { verifyBackup } from '../../infra/backup/verify';
import { streamBackup } from '../../infra/backup/write';
import { MIGRATIONS } from '../../infra/database/migrations';
import { readSettings } from '../../infra/settings';
import { prepareSite, type Storage } from '../../infra/site';
import { createScratch, createTestApp, eventually, type TestApp } from '../../testing';
import { STOCK, createScene, fill } from '../../testing/permissions/scene';
import { emptyFolder } from '../../testing/scratch';
import { lastBackup } from '.';

/** A table that the backup has never heard of, with what is hard to carry. */
const ODDITIES = String.raw`
create table oddities (
  id integer primary key generated always as identity,
  parent integer references oddities,
  "select" text, number float8, list text[], data json, bytes bytea,
  twice integer generated always as (id * 2) stored
);
insert into oddities (parent, "select", number, list, data, bytes) values
  (2, '', 'NaN', '{"a,b",NULL}', '{"a":  "\u0000"}', '\x00ff'),
  (1, E'"(,)\\\n🌊', 0.1::float8 + 0.2, '{}', 'null', ''),
  (null, null, '-0', null, null, null);
insert into oddities (number) select random() from generate_series(1, 2500);`;

let t: TestApp;
let folder: Awaited<ReturnType<typeof emptyFolder>>;
let before: Awaited<ReturnType<typeof contentsOf>>;

const pathOf = (name: string) => join(folder.env.TERN_DATA_DIR, name);

async function contentsOf({ db, blobs }: Pick<Storage, 'db' | 'blobs'>) {
  const contents: Record<string, unknown> = { sequences: await readSequences(db) };
  const rules = sql`
    select pg_get_constraintdef(oid) || conrelid::regclass from pg_constraint where contype = 'f'
      and connamespace = 'public'::regnamespace
    union all select tgname || tgenabled::text from pg_trigger where not tgisinternal order by 1`;

  for (const { name } of await listTables(db)) {
    contents[name] = (await sql`select t::text from ${sql.id(name)} t order by 1`.execute(db)).rows;
  }
  for (const key of await blobs.list('')) contents[key] = (await blobs.read(key))!.toString('hex');
  return { ...contents, rules: (await rules.execute(db)).rows };
}

/** A copy of the backup with a right checksum, and other text in some entries. */
async function altered(change: (name: string, text: string) => string) {
  async function* entries() {
    for await (const { name, body } of readArchive(pathOf('backup'))) {
      yield textEntry(name, change(name, String(await buffer(body))));
    }
  }

  await writeFile(pathOf('altered'), packArchive(entries()));
  return pathOf('altered');
}

async function restore(storage: Storage, path: string) {
  const { manifest } = await verifyBackup(path);

  await restoreBackup(storage, { path, manifest, onEntry: () => undefined });
}

beforeAll(async () => {
  MIGRATIONS['900-oddities'] = ODDITIES;
  [t, folder] = await Promise.all([createTestApp(), emptyFolder()]);

  await fill(STOCK, createScene(t));
  // More than the buffers hold, so that the backup waits here for its reader.
  await t.services.blobs.put('a-long-file', randomBytes(1_000_000));
  await t.services.blobs.put('runs/1/frame', Buffer.from('frame'));
  await t.services.blobs.put('z-picture', Buffer.from('picture'));
  before = await contentsOf(t.services);

  const reading = streamBackup(t.services)[Symbol.asyncIterator]();
  const chunks = [(await reading.next()).value];

  await t.addPlatform();
  await sql`delete from oddities`.execute(t.db);
  await t.services.blobs.delete('z-picture');
  await t.services.blobs.deleteFolder('runs');

  for await (const chunk of reading) chunks.push(chunk);
  await writeFile(pathOf('backup'), Buffer.concat(chunks));
});
afterAll(() => {
  delete MIGRATIONS['900-oddities'];
  delete MIGRATIONS['901-later'];
  return Promise.all([t.close(), folder.remove()]);
});

it("restores the backup's first moment, whole or not at all, and then upgrades it", async () => {
  const target = await createScratch();
  const settings = readSettings({ ...target.env, TERN_MODE: 'empty' });

  await withStorage(settings, async (storage) => {
    const { db, blobs } = storage;
    const orphans = await altered((name, text) => (name.includes('/users/') ? '[]' : text));

    await expect(restore(storage, orphans)).rejects.toThrow('foreign key');
    expect([await listTables(db), await blobs.list('')]).toEqual([[], []]);

    await blobs.put('stranger', Buffer.from('a'));
    await expect(restore(storage, pathOf('backup'))).rejects.toThrow('already holds files');

    // What a killed restore leaves.
    await blobs.put('restoring', Buffer.from('a'));
    await expect(prepareSite(storage)).rejects.toThrow('did not finish');

    MIGRATIONS['901-later'] = 'alter table oddities add later integer default 7';
    await restore(storage, pathOf('backup'));
    expect(await contentsOf(storage)).toEqual(before);
    await expect(restore(storage, pathOf('backup'))).rejects.toThrow('overwrites nothing');

    await prepareSite(storage);
    const { rows } = await sql`select distinct later from oddities`.execute(db);
    expect(rows).toEqual([{ later: 7 }]);

    delete MIGRATIONS['901-later'];
    await expect(buffer(streamBackup(storage))).rejects.toThrow('newer version');
  }).finally(target.remove);
});

it('leaves nothing behind, even when its reader leaves', async () => {
  for await (const chunk of streamBackup(t.services)) if (chunk) break;

  await eventually(async () => expect(await t.services.blobs.list('backups/')).toEqual([]));
  expect((await sql`select from pg_cursors where is_holdable`.execute(t.db)).rows).toEqual([]);
});

it("does not keep deleted files for a dead replica's backup", async () => {
  const { blobs } = t.services;

  await blobs.put('backups/running/dead', Buffer.from(String(Date.now() - 1)));
  await blobs.put('backups/spared/dead/old', Buffer.from('old'));
  await blobs.delete('a-long-file');
  expect(await blobs.list('backups/')).toEqual([]);
});

it.each([{ format: 2, tables: 'unheard of' }, { migrations: ['999-future'] }])(
  'refuses a backup with %j',
  async (change) => {
    const path = await altered((name, text) =>
      name === 'manifest.json' ? JSON.stringify({ ...JSON.parse(text), ...change }) : text,
    );

    await expect(verifyBackup(path)).rejects.toThrow('newer version of Tern');
  },
);

it('refuses a backup that is cut or changed anywhere', async () => {
  const whole = await buffer(streamBackup(t.services));
  const tar = gunzipSync(whole);
  const expectRefusal = async (bytes: Buffer) => {
    await writeFile(pathOf('damaged'), bytes);
    await expect(verifyBackup(pathOf('damaged'))).rejects.toThrow('is damaged, cut off or not');
  };

  for (const end of [0, 5, -1, -8]) await expectRefusal(whole.subarray(0, end));
  await expectRefusal(Buffer.from('time,value\n'));
  await expectRefusal(gzipSync(tar.subarray(0, tar.lastIndexOf('checksum'))));

  for (const [intact, changed] of [
    ['Test Buoy', 'Test Boat'],
    ['020-releases', '020-releasez'],
    [/("format": ?)1/, '$17'],
  ]) {
    await expectRefusal(
      gzipSync(Buffer.from(tar.toString('latin1').replace(intact, changed), 'latin1')),
    );
  }

  await fc.assert(
    // The first 10 bytes are gzip's own notes, which nothing reads.
    fc.asyncProperty(fc.integer({ min: 10, max: whole.length - 1 }), async (place) => {
      await expectRefusal(whole.subarray(0, place));
      await expectRefusal(Buffer.from(whole).fill(~whole[place]!, place, place + 1));
    }),
    { numRuns: 15 },
  );
});

it('records the last backup', async () => {
  const { headers } = t.operator;

  expect(await lastBackup(t.db)).toBeUndefined();
  await t.app.inject({ method: 'PUT', url: '/api/v1/backup/last', headers, body: { bytes: 9 } });
  expect(await lastBackup(t.db)).toEqual({ finished_at: expect.any(Date), bytes: 9 });
});

it('names a file only when it is whole, and removes only older backups of its kind', async () => {
  const own = await emptyFolder();
  const place = own.env.TERN_DATA_DIR;
  const strangers = ['notes.txt', 'tern-demo-20190101T000000Z.tar.gz'];
  const older = ['tern-20200101T000000Z.tar.gz', 'tern-20210101T000000Z.tar.gz'];
  const whole = await readFile(pathOf('backup'));
  const path = await choosePath(place, 'real');

  await expect(saveBackup(Readable.from([whole.subarray(0, -1)]), path)).rejects.toThrow(
    'No backup',
  );
  expect(await readdir(place)).toEqual([]);

  await saveBackup(Readable.from([whole]), path);
  await expect(choosePath(path, 'real')).rejects.toThrow('overwrites nothing');

  for (const name of [...strangers, ...older]) await writeFile(join(place, name), '');
  expect(await removeOlder(place, 'real', 2)).toEqual([older[0]]);
  expect(await readdir(place)).toHaveLength(4);
  await own.remove();
});
