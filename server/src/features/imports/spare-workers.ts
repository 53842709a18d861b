import type { Worker } from 'node:worker_threads';
import { startWorker } from '../../infra/workers';

export const WORKER_MEMORY = { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 36 };

const IDLE_MS = 10_000;

/** Starting a reader costs more than a month of readings does, so the next file may have the last one's. */
export class SpareWorkers {
  private readonly idle = new Map<Worker, NodeJS.Timeout>();

  take(): Worker {
    const [spare] = this.idle.keys();
    if (spare) return this.claim(spare);

    const worker = startWorker('read-file', undefined, WORKER_MEMORY);

    // A failure between two reads would otherwise end the process.
    return worker.on('error', () => this.claim(worker));
  }

  /** Only for one that has read its file to the end. */
  giveBack(worker: Worker): void {
    worker.postMessage('forget');
    this.idle.set(
      worker,
      setTimeout(() => void this.claim(worker).terminate(), IDLE_MS),
    );
  }

  async close(): Promise<void> {
    await Promise.all([...this.idle.keys()].map((worker) => this.claim(worker).terminate()));
  }

  private claim(worker: Worker): Worker {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    return worker;
  }
}
