import type { Db } from '../database';

export interface JobOptions {
  /** Further tries after a failure. The delay doubles each time. */
  retryLimit: number;
  retryDelaySeconds: number;
  /** A longer run is told to stop. It is also how long a dead replica's job waits for another. */
  timeoutSeconds: number;
}

export interface Job<Data extends object> extends JobOptions {
  name: string;
  /** Carries the type only. */
  data?: Data;
}

export type NoData = Record<string, never>;

/** A job runs at least once, so it must be safe to repeat. It stops soon after `signal` aborts. */
export type JobHandler<Data> = (data: Data, signal: AbortSignal) => Promise<unknown>;

export interface EnqueueOptions {
  /** While a job with this key is waiting, another is not added. */
  key?: string;
  delaySeconds?: number;
}

export interface Jobs {
  /** Call while the app is being built. A process runs one job of each name at a time. */
  work<Data extends object>(job: Job<Data>, handler: JobHandler<Data>): void;
  /** Enqueues the job at these times (UTC), once among all replicas. */
  schedule(job: Job<NoData>, cron: string): void;
  /** Runs in every replica once it answers requests. Stopping the server aborts and awaits it. */
  atStart(name: string, task: (signal: AbortSignal) => Promise<unknown>): void;
  /** Given a transaction, the job exists only if that commits. */
  enqueue<Data extends object>(
    db: Db,
    job: Job<Data>,
    data: Data,
    options?: EnqueueOptions,
  ): Promise<void>;
}

export function defineJob<Data extends object = NoData>(
  name: string,
  options: Partial<JobOptions> = {},
): Job<Data> {
  return { name, retryLimit: 5, retryDelaySeconds: 5, timeoutSeconds: 900, ...options };
}
