import { openBlobs } from '../infra/blobs';
import { createHandle } from '../infra/database/handle';
import { openEngine } from '../infra/database/open-engine';
import { claimFolder } from '../infra/folder/data-folder';
import { createLog } from '../infra/log';
import type { Settings } from '../infra/settings';
import type { Storage } from '../infra/site';

/** Opens the database and the files as they are: nothing is migrated. */
export async function withStorage<Result>(
  settings: Settings,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const log = createLog(settings);
  const blobs = openBlobs(settings);
  const unlock = await claimFolder(settings);

  try {
    const engine = await openEngine(settings, log);

    try {
      return await work({ settings, engine, db: await createHandle(engine.pool), blobs, log });
    } finally {
      await engine.close();
    }
  } finally {
    await unlock();
  }
}
