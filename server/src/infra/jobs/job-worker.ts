import type PgBoss from 'pg-boss';
import type { Db } from '../database';
import { errorMessage } from '../errors';
import type { Log } from '../log';
import { releaseJobs } from './boss';
import type { Job, JobHandler } from './job';

/** Finds delayed, retried and scheduled jobs, for which no notification comes. */
const POLL_MS = 2000;

/** Runs the jobs of one name, one after another. */
export class JobWorker {
  private wasWoken = false;
  private endRest: (() => void) | undefined;

  constructor(
    private readonly job: Job<object>,
    private readonly handler: JobHandler<object>,
    private readonly parts: { boss: PgBoss; db: Db; log: Log },
    private readonly stopping: AbortSignal,
  ) {
    stopping.addEventListener('abort', () => this.wake());
  }

  async declareQueue(): Promise<void> {
    const { name, retryLimit, retryDelaySeconds, timeoutSeconds } = this.job;
    const queue: PgBoss.Queue = {
      name,
      // One waiting job for each key.
      policy: 'short',
      retryLimit,
      retryDelay: retryDelaySeconds,
      retryBackoff: retryDelaySeconds > 0,
      expireInSeconds: timeoutSeconds,
    };

    await this.parts.boss.createQueue(name, queue);
    await this.parts.boss.updateQueue(name, queue);
  }

  wake(): void {
    this.wasWoken = true;
    this.endRest?.();
  }

  async run(): Promise<void> {
    while (!this.stopping.aborted) {
      this.wasWoken = false;

      const ranOne = await this.runNext().catch((error: unknown) => {
        this.parts.log.error({ err: error }, `The job ${this.job.name} failed`);
        return true;
      });
      if (!ranOne && !this.wasWoken) await this.rest();
    }
  }

  /** Whether a job was due. Its failure is recorded for a retry, and then thrown. */
  async runNext(): Promise<boolean> {
    const { boss, db } = this.parts;
    const [next] = await boss.fetch<object | null>(this.job.name);
    if (!next) return false;

    try {
      await this.runInTime(next.data ?? {});
    } catch (error) {
      if (!this.stopping.aborted) {
        await boss.fail(this.job.name, next.id, { message: errorMessage(error) });
        throw error;
      }
    }

    // A handler that was told to stop may have returned with its work half done.
    if (this.stopping.aborted) await releaseJobs(db, next.id);
    else await boss.complete(this.job.name, next.id);
    return true;
  }

  private async runInTime(data: object): Promise<void> {
    const { timeoutSeconds } = this.job;
    const run = new AbortController();
    const stop = (): void => run.abort();
    const timer = setTimeout(
      () => run.abort(new Error(`It ran for more than ${timeoutSeconds} s.`)),
      timeoutSeconds * 1000,
    );

    this.stopping.addEventListener('abort', stop);
    try {
      this.stopping.throwIfAborted();
      await this.handler(data, run.signal);
      run.signal.throwIfAborted();
    } finally {
      clearTimeout(timer);
      this.stopping.removeEventListener('abort', stop);
    }
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, POLL_MS);

      this.endRest = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
