import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type PgBoss from 'pg-boss';
import type { Db } from '../database';
import type { Engine } from '../database/engine';
import type { Log } from '../log';
import type { Notify } from '../notify';
import { bossConnection, createBoss, releaseJobs } from './boss';
import type { EnqueueOptions, Job, JobHandler, Jobs, NoData } from './job';
import { JobWorker } from './job-worker';

/** pg-boss keeps the jobs and the schedules. The workers are ours, so that NOTIFY can wake them. */
export class JobRunner implements Jobs {
  private readonly boss: PgBoss;
  private readonly workers = new Map<string, JobWorker>();
  private readonly schedules = new Map<string, string>();
  private readonly tasks: (() => Promise<unknown>)[] = [];
  private readonly stopping = new AbortController();
  private running: Promise<unknown>[] = [];
  private isPrepared = false;

  constructor(
    private readonly engine: Engine,
    private readonly db: Db,
    private readonly notify: Notify,
    private readonly log: Log,
  ) {
    this.boss = createBoss(db, log);
    setMaxListeners(0, this.stopping.signal);
    notify.subscribe('jobs', ({ name }) => this.workers.get(name)?.wake());
  }

  work<Data extends object>(job: Job<Data>, handler: JobHandler<Data>): void {
    if (this.isPrepared || this.workers.has(job.name)) {
      throw new Error(`The job ${job.name} must get one worker, while the app is being built.`);
    }

    const { boss, db, log } = this;
    const run: JobHandler<object> = (data, signal) => handler(data as Data, signal);
    this.workers.set(job.name, new JobWorker(job, run, { boss, db, log }, this.stopping.signal));
  }

  schedule(job: Job<NoData>, cron: string): void {
    this.schedules.set(job.name, cron);
  }

  atStart(name: string, task: (signal: AbortSignal) => Promise<unknown>): void {
    const { signal } = this.stopping;

    this.tasks.push(() =>
      task(signal).catch((error: unknown) => {
        if (!signal.aborted) this.log.error({ err: error }, `The task ${name} failed`);
      }),
    );
  }

  async enqueue<Data extends object>(
    db: Db,
    { name }: Job<Data>,
    data: Data,
    { key = randomUUID(), delaySeconds }: EnqueueOptions = {},
  ): Promise<void> {
    // pg-boss would drop the job without a word.
    if (!this.isPrepared || !this.workers.has(name)) {
      throw new Error(`The job ${name} has no worker yet.`);
    }

    const options = { db: bossConnection(db), singletonKey: key, startAfter: delaySeconds };
    if (await this.boss.send(name, data, options)) await this.notify.publish(db, 'jobs', { name });
  }

  /** Makes the queues and schedules that the features declared. Jobs can then be enqueued. */
  async prepare(): Promise<void> {
    await this.engine.exclusively(async () => {
      await this.boss.start();

      for (const worker of this.workers.values()) await worker.declareQueue();
      for (const [name, cron] of this.schedules) await this.boss.schedule(name, cron);
      for (const { name } of await this.boss.getSchedules()) {
        if (!this.schedules.has(name)) await this.boss.unschedule(name);
      }
    });

    // No other process has this database, so a job that is still active died with the last one.
    if (this.engine.name === 'embedded') await releaseJobs(this.db);
    this.isPrepared = true;
  }

  start(): void {
    this.running = [
      ...[...this.workers.values()].map((worker) => worker.run()),
      ...this.tasks.map((task) => task()),
    ];
  }

  /** Runs every job that is due, and those that they enqueue, in place of `start`. */
  async drain(): Promise<void> {
    for (let ranAny = true; ranAny;) {
      ranAny = false;
      for (const worker of this.workers.values()) ranAny = (await worker.runNext()) || ranAny;
    }
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
    await this.boss.stop({ graceful: false });
  }
}
