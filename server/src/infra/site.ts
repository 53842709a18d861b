import type { Blobs } from './blobs';
import type { Engine } from './database/engine';
import { migrate } from './database/migrate';
import type { Db } from './database/tables';
import {
  markFolder,
  newOperatorToken,
  readKind,
  readOperatorToken,
  writeOperatorToken,
  wrongKind,
} from './folder/data-folder';
import type { Log } from './log';
import type { DataKind, Settings } from './settings';

/** Where a site keeps everything. */
export interface Storage {
  settings: Settings;
  engine: Engine;
  db: Db;
  blobs: Blobs;
  log: Log;
}

const SITE_ID_KEY = 'site-id';
/** While this key exists, all files are those of a restore that has not finished. */
export const RESTORING_KEY = 'restoring';

/** Whether the file store is another than the one that the database was set up with. */
export async function lacksItsFiles({
  db,
  blobs,
}: Pick<Storage, 'db' | 'blobs'>): Promise<boolean> {
  const site = await db.selectFrom('site').selectAll().executeTakeFirstOrThrow();

  return site.has_marked_files && String(await blobs.read(SITE_ID_KEY)) !== site.site_id;
}

async function claimDatabase(db: Db, kind: DataKind): Promise<void> {
  await db
    .insertInto('site')
    .values({ kind })
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  const site = await db.selectFrom('site').select('kind').executeTakeFirstOrThrow();
  if (site.kind !== kind) throw wrongKind('The database', site.kind, 'use another database');
}

/** Two sites on one bucket would delete each other's files, and two stores for one would lose some. */
async function claimFiles({ settings, db, blobs, log }: Storage): Promise<void> {
  if (!settings.databaseUrl && !settings.s3Url) return;

  const site = await db.selectFrom('site').selectAll().executeTakeFirstOrThrow();
  const mark = (await blobs.read(SITE_ID_KEY))?.toString();

  if (mark !== undefined && mark !== site.site_id && settings.s3Url) {
    throw new Error(
      "The bucket holds another site's files. Choose another bucket, or a folder in it with TERN_S3_PREFIX.",
    );
  }

  if (!site.has_marked_files) {
    await blobs.put(SITE_ID_KEY, Buffer.from(site.site_id));
    await db.updateTable('site').set({ has_marked_files: true }).execute();
  } else if (mark !== site.site_id) {
    const store = settings.s3Url ? 'the bucket' : settings.dataDir;

    log.warn(
      `This site's files are not in ${store}, so pictures, datasets and forecasts will be missing. Give every replica the same TERN_S3_URL, and move files with tern backup and tern restore.`,
    );
  }
}

/** A new replica takes the database's token. A folder whose token was deleted makes a new one. */
async function chooseOperatorToken({ settings, engine, db }: Storage): Promise<string> {
  const { dataDir, operatorToken: given } = settings;
  const own = await readOperatorToken(dataDir);
  const site = await db.selectFrom('site').select('operator_token').executeTakeFirstOrThrow();

  const wasDeleted = own === undefined && (await readKind(dataDir)) !== undefined;
  const isShared = engine.name === 'postgres' && given === undefined;
  const shared = isShared && !wasDeleted ? site.operator_token : null;
  const token = given ?? shared ?? own ?? newOperatorToken();

  await db
    .updateTable('site')
    .set({ operator_token: isShared ? token : null })
    .execute();
  await writeOperatorToken(dataDir, token);
  return token;
}

/** Migrates the database, and ties the folder and the files to it. Resolves to the operator token. */
export function prepareSite(storage: Storage): Promise<string> {
  const { settings, engine, db, blobs } = storage;

  return engine.exclusively(async () => {
    if (await blobs.read(RESTORING_KEY)) {
      throw new Error('A restore into this site did not finish. Run tern restore again.');
    }

    await migrate(db);
    await claimDatabase(db, settings.kind);
    await claimFiles(storage);

    const token = await chooseOperatorToken(storage);
    await markFolder(settings.dataDir, settings.kind);
    return token;
  });
}
