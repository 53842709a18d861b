import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

const folder = workerData as string;

/** A kill during initialisation leaves files that won't open, so they get their name only after. */
async function initialise(): Promise<void> {
  const draft = `${folder}.new`;

  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

if (!existsSync(folder)) await initialise();
const database = await PGlite.create(folder);

// On disk every write goes straight to the file system, so a reply needs no further flush.
parentPort?.on('message', (message: Uint8Array | 'close') => {
  if (message === 'close') void database.close().then(() => process.exit(0));
  else parentPort?.postMessage(database.execProtocolRawSync(message));
});
parentPort?.postMessage('ready');
