import { sparingBackups } from './backup/running';
import { openBlobs, type Blobs } from './blobs';
import type { Engine } from './database/engine';
import { createHandle } from './database/handle';
import { openEngine } from './database/open-engine';
import type { Db } from './database/tables';
import { vacuumAndCheckpoint } from './database/upkeep';
import { claimFolder } from './folder/data-folder';
import { keepingRoom } from './folder/room';
import { defineJob, type Jobs } from './jobs';
import { JobRunner } from './jobs/job-runner';
import { createLog, type Log } from './log';
import { createMessages, type Messages } from './messages';
import { startNotify, type Notify } from './notify';
import type { Settings } from './settings';
import { prepareSite } from './site';

/** What every feature is given. */
export interface Services {
  settings: Settings;
  db: Db;
  engine: Engine['name'];
  jobs: Jobs;
  notify: Notify;
  messages: Messages;
  blobs: Blobs;
  log: Log;
  operatorToken: string;
}

/** The services as their owner, a command or a test, holds them. */
export interface OpenServices extends Services {
  jobs: JobRunner;
  /** Resolves if the database stops for good by itself. */
  failure: Promise<Error>;
  close(): Promise<void>;
}

const upkeep = defineJob('database-upkeep', { retryLimit: 0 });

export async function openServices(settings: Settings): Promise<OpenServices> {
  const log = createLog(settings);
  const messages = createMessages(settings, log);
  const store = sparingBackups(openBlobs(settings));
  const blobs = settings.s3Url ? store : keepingRoom(store, settings);
  const undo: (() => Promise<void>)[] = [];

  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) {
      await step().catch((error: unknown) => log.warn({ err: error }, 'A part failed to stop'));
    }
  }

  try {
    undo.push(await claimFolder(settings));

    const engine = await openEngine(settings, log);
    undo.push(() => engine.close());

    const db = await createHandle(engine.pool);
    const operatorToken = await prepareSite({ settings, engine, db, blobs, log });

    const notify = await startNotify(engine, log);
    const jobs = new JobRunner(engine, db, notify, log);
    undo.push(() => jobs.stop());

    if (engine.name === 'embedded') {
      jobs.work(upkeep, (_, signal) => vacuumAndCheckpoint(db, signal));
      jobs.schedule(upkeep, '* * * * *');
    }

    const { name, failure } = engine;
    const services = { settings, db, engine: name, jobs, notify, messages, blobs, log };
    return { ...services, operatorToken, failure, close };
  } catch (error) {
    await close();
    throw error;
  }
}
