import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { errorMessage } from '../errors';
import type { Log } from '../log';
import { startWorker } from '../workers';
import { NOTIFY_CHANNEL, createPool, type Engine } from './engine';
import { WorkerStream } from './worker-stream';

/**
 * By default V8 optimises much of PostgreSQL's code that only runs at the start, which doubles the
 * processor time of a start. With this budget, in bytes run, it waits for code that is really hot.
 */
const OPTIMISE_LATE = '--wasm-tiering-budget=400000000';

/** PGlite blocks the thread that it runs in, so it gets its own. The caller locks the folder. */
export async function openEmbedded(dataDir: string, log: Log): Promise<Engine> {
  setFlagsFromString(OPTIMISE_LATE);

  const folder = join(dataDir, 'database');
  const worker = startWorker('pglite', folder);

  const exited = new Promise((resolve) => worker.once('exit', resolve));

  // The worker sends null once it is open, then replies as bytes, and text if it has to stop.
  const stopCause = new Promise<string>((resolve) => {
    worker.on('error', (error) => resolve(errorMessage(error)));
    worker.on('message', (message) => typeof message === 'string' && resolve(message));
  });
  const opened = new Promise<null>((resolve) => worker.once('message', resolve));

  const refusal = await Promise.race([stopCause, opened]);
  if (refusal !== null) throw new Error(`The database in ${folder} cannot be opened: ${refusal}`);

  const failure = stopCause.then((cause) => new Error(`The embedded database stopped: ${cause}`));

  // The one connection is the session that listens, so it is never closed for being idle.
  // Everything is stated, so that PG* variables meant for other programs change nothing.
  const pool = createPool(
    {
      max: 1,
      idleTimeoutMillis: 0,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      stream: () => new WorkerStream(worker),
    },
    (error) => log.warn({ err: error }, 'The embedded database failed'),
  );

  return {
    name: 'embedded',
    pool,
    failure,
    exclusively: (work) => work(),

    async listen(listener) {
      const client = await pool.connect();

      client.on('notification', ({ payload = '' }) => listener.onMessage(payload));
      await client.query(`listen ${NOTIFY_CHANNEL}`).finally(() => client.release());
    },

    async close() {
      await pool.end();
      worker.postMessage('close');
      await exited;
    },
  };
}
