import { once } from 'node:events';
import { parentPort, type MessagePort } from 'node:worker_threads';
import type { FileReport } from '@tern/shared/contract';
import { FileRefusal, readDataFile, type ReadBatch, type TakeBatch } from '../readers';
import type { ReadMessage, ReadRequest } from './reading-thread';
import { surveyFile, type Survey } from './survey/survey';

const port = parentPort as MessagePort;

/** A thread reads one file in one way, until it is told to forget it. */
let survey: Survey | undefined;

function send(message: ReadMessage): void {
  port.postMessage(message);
}

async function read({ path, options, target, fromBatch }: ReadRequest): Promise<ReadMessage> {
  const readAll = (taker: TakeBatch): Promise<FileReport> => readDataFile({ path }, options, taker);
  let count = 0;
  let taken: Promise<unknown> = Promise.resolve();

  // It reads one batch ahead of the one that is being stored, and no further.
  async function take(batch: ReadBatch): Promise<void> {
    if (count++ < fromBatch) return;

    survey?.amend(batch);
    await taken;
    taken = once(port, 'message');
    send({ batch });
  }

  try {
    survey ??= await surveyFile(readAll, target);
    if (fromBatch < Infinity) await readAll(take);
    return { report: survey.report };
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;

    const { kind, message, needs, columns } = error;
    return { refusal: { kind, message, needs, columns } };
  }
}

port.on('message', (request: ReadRequest | 'taken' | 'forget') => {
  if (request === 'forget') survey = undefined;
  else if (request !== 'taken') void read(request).then(send);
});
