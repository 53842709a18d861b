import type { Readable } from 'node:stream';
import type { Blobs } from '../blobs';
import type { Db } from '../database';
import { databaseBytes } from '../database/upkeep';
import { hasRoom } from '../folder/room';
import type { Settings } from '../settings';
import { packArchive, type Entry } from './archive';
import { FILES } from './manifest';
import { WORK_FOLDER, announceBackup } from './running';
import { snapshot } from './snapshot';

interface Source {
  db: Db;
  settings: Settings;
  blobs: Blobs;
}

async function* filesOf(blobs: Blobs, spared: string): AsyncGenerator<Entry> {
  const sent = new Set<string>();

  for (const folder of ['', spared]) {
    for (const stored of await blobs.list(folder)) {
      const key = stored.slice(folder.length);
      const blob = !key.startsWith(WORK_FOLDER) && !sent.has(key) && (await blobs.get(stored));
      if (!blob) continue;

      try {
        sent.add(key);
        yield { name: FILES + key, ...blob };
      } finally {
        blob.body.destroy();
      }
    }
  }
}

/** The copies are not compressed. Without room for them, requests wait for the backup instead. */
async function shouldCopyRows({ db, settings }: Source): Promise<boolean> {
  return !settings.databaseUrl && hasRoom(settings, 2 * (await databaseBytes(db)));
}

async function* entriesOf(source: Source): AsyncGenerator<Entry> {
  const { db, blobs } = source;
  const backup = await announceBackup(blobs);

  try {
    yield* snapshot(db, await shouldCopyRows(source));
    yield* filesOf(blobs, backup.spared);
  } finally {
    await backup.end();
  }
}

/** The database as of now, and every file that it names. The caller reads it all, or destroys it. */
export function streamBackup(source: Source): Readable {
  return packArchive(entriesOf(source));
}
