import { Duplex } from 'node:stream';
import type { Worker } from 'node:worker_threads';

// First bytes of the wire messages that expect an answer: start-up, Query, Sync and Flush.
const AWAITS_REPLY = new Set([0, ...Buffer.from('QSH')]);
const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for pg's socket, and carries PostgreSQL's wire protocol to the PGlite worker. */
export class WorkerStream extends Duplex {
  private pending: Buffer[] = [];

  constructor(private readonly worker: Worker) {
    super();
    worker.on('message', this.receive).on('exit', this.lose);
  }

  private readonly receive = (bytes: Uint8Array | string): void => {
    if (typeof bytes === 'string') return this.lose();

    this.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  };

  private readonly lose = (): void => {
    this.destroy(new Error('The embedded database stopped.'));
  };

  connect(): void {
    const isRunning = this.worker.threadId >= 0;

    process.nextTick(isRunning ? () => this.emit('connect') : this.lose);
  }

  // pg calls these on every socket.
  readonly setNoDelay = (): this => this;
  readonly ref = (): this => this;
  readonly unref = (): this => this;

  override _read(): void {
    // Replies are pushed as they arrive.
  }

  /** pg writes one message at a time. A statement's messages cross together, in one hop. */
  override _write(message: Buffer, _encoding: string, done: () => void): void {
    const type = message.readUInt8(0);

    this.pending.push(message);
    if (AWAITS_REPLY.has(type)) {
      // A copy, since posting a pooled Buffer would send its whole pool.
      const bytes = new Uint8Array(Buffer.concat(this.pending));
      this.pending = [];
      this.worker.postMessage(bytes, [bytes.buffer]);
    }

    done();
    if (type === TERMINATE) this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.worker.off('message', this.receive).off('exit', this.lose);
    done(error);
  }
}
