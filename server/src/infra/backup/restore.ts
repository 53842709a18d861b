import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Blobs } from '../blobs';
import type { Db } from '../database';
import { RESTORING_KEY, type Storage } from '../site';
import { readArchive } from './archive';
import { beginLoading } from './load-tables';
import { FILES, TABLES, type Manifest } from './manifest';
import { listTables } from './schema';

async function removeAll(blobs: Blobs): Promise<void> {
  for (const key of await blobs.list('')) if (key !== RESTORING_KEY) await blobs.delete(key);
  await blobs.delete(RESTORING_KEY);
}

async function requireEmpty({ settings, db, blobs }: Storage): Promise<void> {
  const { databaseUrl, dataDir, s3Url } = settings;

  if ((await listTables(db)).length > 0) {
    const [place, remedy] = databaseUrl
      ? ['The database at TERN_DATABASE_URL is not empty', 'Create a new database for it']
      : [`${dataDir} already holds a site`, 'Choose a new folder with --data'];

    throw new Error(`${place}, and a restore overwrites nothing. ${remedy}.`);
  }

  const keys = await blobs.list('');
  if (keys.includes(RESTORING_KEY)) return removeAll(blobs);

  if (keys.length > 0) {
    const [place, remedy] = s3Url
      ? ['The bucket', 'Choose another bucket, or a new folder in it with TERN_S3_PREFIX']
      : [dataDir, 'Choose a new folder with --data'];

    throw new Error(`${place} already holds files, and a restore overwrites nothing. ${remedy}.`);
  }
}

interface Restoring {
  path: string;
  manifest: Manifest;
  /** Told the size of each entry that has been stored. */
  onEntry(bytes: number): void;
}

async function load(trx: Db, blobs: Blobs, { path, manifest, onEntry }: Restoring): Promise<void> {
  const loader = await beginLoading(trx, manifest);

  for await (const { name, bytes, body } of readArchive(path)) {
    if (name.startsWith(FILES)) {
      await blobs.put(name.slice(FILES.length), Readable.from(body));
    } else {
      const content = await json(body);

      if (name.startsWith(TABLES))
        await loader.insert(name.split('/')[1] ?? '', content as string[]);
    }
    onEntry(bytes);
  }
  await loader.finish();
}

/** Fills an empty database and file store from a verified backup. If it fails, both stay empty. */
export function restoreBackup(storage: Storage, restoring: Restoring): Promise<void> {
  const { engine, db, blobs } = storage;

  return engine.exclusively(async () => {
    await requireEmpty(storage);
    await blobs.put(RESTORING_KEY, Buffer.from(new Date().toISOString()));

    await db.transaction().execute(async (trx) => {
      try {
        await load(trx, blobs, restoring);
      } catch (error) {
        // If this fails too, the next try does it.
        await removeAll(blobs).catch(() => undefined);
        throw error;
      }

      // Before the commit, so that no site's files are ever taken for leftovers.
      await blobs.delete(RESTORING_KEY);
    });
  });
}
