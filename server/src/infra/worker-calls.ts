import { parentPort, type Worker } from 'node:worker_threads';
import { errorMessage } from './errors';
import { startWorker } from './workers';

type Calls = Record<string, (...args: never[]) => unknown>;
type Question = { id: number; name: string; args: never[] };
type Answer = { id: number; result?: unknown; failure?: string };
type Waiting = Map<number, { resolve(result: unknown): void; reject(error: Error): void }>;

/** A resting thread gives its memory back after this long. */
const IDLE_MS = 60_000;

/** In a `NAME.worker.ts`: answers a `Thread` with these functions. */
export function answerCalls(calls: Calls): void {
  async function answer({ id, name, args }: Question): Promise<Answer> {
    try {
      return { id, result: await calls[name]?.(...args) };
    } catch (error) {
      return { id, failure: errorMessage(error) };
    }
  }

  parentPort?.on('message', (question: Question) => {
    void answer(question).then((reply) => parentPort?.postMessage(reply));
  });
}

/** A worker that starts at the first call, and again after it has rested, failed or been closed. */
export class Thread<Offered extends Calls> {
  private running?: { worker: Worker; waiting: Waiting };
  private idle?: NodeJS.Timeout;
  private lastId = 0;

  constructor(
    private readonly name: string,
    private readonly options = { rests: true },
  ) {}

  call<Name extends keyof Offered & string>(
    name: Name,
    ...args: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const { worker, waiting } = (this.running ??= this.start());
    const id = ++this.lastId;

    clearTimeout(this.idle);
    return new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject });
      worker.postMessage({ id, name, args } satisfies Question);
    });
  }

  async close(): Promise<void> {
    const worker = this.running?.worker;

    clearTimeout(this.idle);
    this.running = undefined;
    await worker?.terminate();
  }

  private start(): { worker: Worker; waiting: Waiting } {
    const worker = startWorker(this.name);
    const waiting: Waiting = new Map();
    const failAll = (error: Error): void => {
      if (this.running?.worker === worker) this.running = undefined;
      for (const caller of waiting.values()) caller.reject(error);
      waiting.clear();
    };

    worker.on('error', failAll);
    worker.on('exit', () => failAll(new Error(`The ${this.name} thread stopped.`)));
    worker.on('message', ({ id, result, failure }: Answer) => {
      if (failure === undefined) waiting.get(id)?.resolve(result);
      else waiting.get(id)?.reject(new Error(failure));

      waiting.delete(id);
      if (this.options.rests && waiting.size === 0 && this.running?.worker === worker) {
        this.idle = setTimeout(() => void this.close(), IDLE_MS).unref();
      }
    });

    return { worker, waiting };
  }
}
