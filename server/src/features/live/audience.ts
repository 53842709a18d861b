import { randomInt } from 'node:crypto';
import { PassThrough, type Readable } from 'node:stream';

/** Proxies commonly drop a connection that is silent for 30 or 60 seconds. */
const HEARTBEAT_MS = 25_000;

/** The open event streams. */
export class Audience {
  /** Each with its user, or null for a visitor's. */
  private readonly streams = new Map<PassThrough, number | null>();
  private readonly heartbeat = setInterval(() => this.write(':\n\n'), HEARTBEAT_MS).unref();

  get size(): number {
    return this.streams.size;
  }

  join(userId: number | null = null): Readable {
    const stream = new PassThrough();

    this.streams.set(stream, userId);
    stream.once('close', () => this.streams.delete(stream));
    // This sends the headers at once. Uneven delays spread the reconnections after a restart.
    stream.write(`retry: ${randomInt(2000, 6000)}\n\n`);
    return stream;
  }

  /** To everyone, or only to these users. */
  send(event: object, userIds?: ReadonlySet<number>): void {
    this.write(`data: ${JSON.stringify(event)}\n\n`, userIds);
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const stream of this.streams.keys()) stream.end();
    this.streams.clear();
  }

  /** A client that has stopped reading is dropped, so that it holds no growing buffer. */
  private write(text: string, userIds?: ReadonlySet<number>): void {
    for (const [stream, userId] of this.streams) {
      if (userIds && (userId === null || !userIds.has(userId))) continue;

      if (stream.writableNeedDrain) stream.destroy();
      else stream.write(text);
    }
  }
}
