import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

const folder = workerData as string;

/** The first byte of the message that opens a session. */
const START_UP = 0;

/** A kill during initialisation leaves files that won't open, so they get their name only after. */
async function initialise(): Promise<void> {
  const draft = `${folder}.new`;

  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

/**
 * PostgreSQL ends its process at such an error, as on a full disk. PGlite would carry on from a
 * broken state and never answer, so the thread ends here, with the cause as its last message.
 */
function stopIfFatal(line: string): boolean {
  const cause = /^(?:[^"]*\] )?(?:FATAL|PANIC): +(.+)/.exec(line)?.[1];
  if (cause === undefined) return false;

  parentPort?.postMessage(cause);
  process.exit(1);
}

if (!existsSync(folder)) await initialise();
const database = await PGlite.create(folder, {
  onStderr: stopIfFatal,
  // Otherwise a failed statement is logged with its text and values, which could pass for such a line.
  startParams: [...PGlite.defaultStartParams, '-c', 'log_min_messages=fatal'],
});

/** `execProtocolRawSync` would also parse each reply, and keep all of them for ever. */
async function answer(message: Uint8Array): Promise<void> {
  const chunks: Uint8Array[] = [];

  await database.execProtocolRawStream(message, {
    // On disk every write goes straight to the file system, so a reply needs no further flush.
    syncToFs: false,
    onRawData: (bytes) => chunks.push(bytes.slice()),
  });

  // A copy, since a small Buffer shares its memory with others.
  const reply = new Uint8Array(Buffer.concat(chunks));
  parentPort?.postMessage(reply, [reply.buffer]);
}

parentPort?.on('message', (message: Uint8Array | 'close') => {
  if (message === 'close') void database.close().then(() => process.exit(0));
  else if (message[0] === START_UP) parentPort?.postMessage(database.execProtocolRawSync(message));
  else void answer(message);
});
parentPort?.postMessage(null);
