import { randomInt } from 'node:crypto';
import { PassThrough, type Readable } from 'node:stream';

/** Proxies commonly drop a connection that is silent for 30 or 60 seconds. */
const HEARTBEAT_MS = 25_000;

/** The open event streams. */
export class Audience {
  private readonly streams = new Set<PassThrough>();
  private readonly heartbeat = setInterval(() => this.write(':\n\n'), HEARTBEAT_MS).unref();

  get size(): number {
    return this.streams.size;
  }

  join(): Readable {
    const stream = new PassThrough();

    this.streams.add(stream);
    stream.once('close', () => this.streams.delete(stream));
    // This sends the headers at once. Uneven delays spread the reconnections after a restart.
    stream.write(`retry: ${randomInt(2000, 6000)}\n\n`);
    return stream;
  }

  send(event: object): void {
    this.write(`data: ${JSON.stringify(event)}\n\n`);
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const stream of this.streams) stream.end();
    this.streams.clear();
  }

  /** A client that has stopped reading is dropped, so that it holds no growing buffer. */
  private write(text: string): void {
    for (const stream of this.streams) {
      if (stream.writableNeedDrain) stream.destroy();
      else stream.write(text);
    }
  }
}
