import { on } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { FileReport } from '@tern/shared/contract';
import { HttpProblem, errorCode } from '../../infra/errors';
import type { FileRefusal, ReadBatch, ReadOptions } from '../readers';
import { WORKER_MEMORY, type SpareWorkers } from './spare-workers';
import type { Plan } from './tables';

type Way = Pick<Plan, 'options' | 'target'>;

export interface ReadRequest {
  path: string;
  options: ReadOptions;
  target: Plan['target'];
  /** Earlier batches are read, and not sent. */
  fromBatch: number;
}

export type ReadMessage =
  | { batch: ReadBatch }
  | { report: FileReport }
  | { refusal: Pick<FileRefusal, 'kind' | 'message' | 'needs' | 'columns'> };

/** Checking and flagging this many holds the event loop for some tens of milliseconds. */
const BATCH_VALUES = 40_000;

/** Reads one file off the main thread: once to check it, and again to store it. */
export class ReadingThread {
  private readonly worker: Worker;
  private isAtEnd = false;

  constructor(
    private readonly workers: SpareWorkers,
    private readonly path: string,
    private readonly maxUnpackedBytes: number,
    private readonly signal: AbortSignal,
  ) {
    this.worker = workers.take();
  }

  /** Reads it all and keeps nothing. Throws a 413 or 422 if any of it cannot be trusted. */
  check(way: Way): Promise<FileReport> {
    return this.read(way, Infinity, () => Promise.resolve());
  }

  async read(
    { options: given, target }: Way,
    fromBatch: number,
    take: (batch: ReadBatch) => Promise<void>,
  ): Promise<FileReport> {
    const { worker, path, maxUnpackedBytes, signal } = this;
    const options = { ...given, maxUnpackedBytes, batchValues: BATCH_VALUES };
    const messages = on(worker, 'message', { signal }) as AsyncIterable<[ReadMessage]>;

    this.isAtEnd = false;
    worker.postMessage({ path, options, target, fromBatch } satisfies ReadRequest);
    try {
      for await (const [message] of messages) {
        if ('report' in message) {
          this.isAtEnd = true;
          return message.report;
        }
        if ('refusal' in message) {
          const { kind, message: detail, needs, columns } = message.refusal;
          throw new HttpProblem(kind === 'too-large' ? 413 : 422, detail, { needs, columns });
        }

        signal.throwIfAborted();
        await take(message.batch);
        worker.postMessage('taken');
      }
    } catch (error) {
      if (errorCode(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;

      throw new HttpProblem(
        413,
        `Reading the file takes more than ${WORKER_MEMORY.maxOldGenerationSizeMb} MB of memory. Save it as CSV, or send it in parts.`,
      );
    }
    throw new Error('The reading thread stopped early.');
  }

  async close(): Promise<void> {
    if (this.isAtEnd) this.workers.giveBack(this.worker);
    else await this.worker.terminate();
  }
}
