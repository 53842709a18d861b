import { once } from 'node:events';
import { parentPort, type MessagePort } from 'node:worker_threads';
import { FileRefusal, readDataFile, type ReadBatch } from '../readers';
import type { ReadMessage, ReadRequest } from './reading-thread';

const port = parentPort as MessagePort;

function send(message: ReadMessage): void {
  port.postMessage(message);
}

async function read({ path, options, fromBatch }: ReadRequest): Promise<ReadMessage> {
  let count = 0;
  let taken: Promise<unknown> = Promise.resolve();

  // It reads one batch ahead of the one that is being stored, and no further.
  async function take(batch: ReadBatch): Promise<void> {
    if (count++ < fromBatch) return;

    await taken;
    taken = once(port, 'message');
    send({ batch });
  }

  try {
    return { report: await readDataFile({ path }, options, take) };
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;

    const { kind, message, needs, columns } = error;
    return { refusal: { kind, message, needs, columns } };
  }
}

port.on('message', (request: ReadRequest | 'taken') => {
  if (request !== 'taken') void read(request).then(send);
});
