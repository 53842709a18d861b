import { join } from 'node:path';
import { Worker, type ResourceLimits } from 'node:worker_threads';
import { BUNDLE_FOLDER } from './bundle-folder';

/** Runs the source file `NAME.worker.ts` in a thread. */
export function startWorker(
  name: string,
  workerData?: unknown,
  resourceLimits?: ResourceLimits,
): Worker {
  return new Worker(join(BUNDLE_FOLDER, `${name}.worker.js`), { workerData, resourceLimits });
}
