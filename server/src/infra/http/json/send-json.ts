import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { PackedReply } from '../cache/packed-reply';
import { jsonPieces } from './pieces';

declare module 'fastify' {
  interface FastifyInstance {
    /** Whether a reply that breaks its contract fails, as in tests. */
    checksReplies: boolean;
  }
}

const BYTES_PER_TURN = 256 * 1024;

/** A longer reply is sent as it is written, and so has no ETag. */
const MAX_HELD_BYTES = 4 * 1024 * 1024;

async function* chunksOf(value: unknown): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let bytes = 0;

  for (const piece of jsonPieces(value)) {
    const encoded = typeof piece === 'string' ? Buffer.from(piece) : piece;

    pieces.push(encoded);
    bytes += encoded.length;
    if (bytes < BYTES_PER_TURN) continue;

    yield Buffer.concat(pieces);
    [pieces, bytes] = [[], 0];
    await nextTurn();
  }
  yield Buffer.concat(pieces);
}

/** Sends a reply that may hold millions of values, and lets other requests in while it is written. */
export async function sendJson(reply: FastifyReply, value: unknown): Promise<never> {
  const chunks = chunksOf(value);
  const held: Buffer[] = [];

  for (let bytes = 0; bytes <= MAX_HELD_BYTES;) {
    const next = await chunks.next();

    if (next.done) {
      const json = Buffer.concat(held);

      if (reply.server.checksReplies) reply.serialize(JSON.parse(json.toString()));
      return new PackedReply(json).send(reply);
    }
    held.push(next.value);
    bytes += next.value.length;
  }

  async function* body(): AsyncGenerator<Buffer> {
    // Fastify would read a HEAD request's stream to its end.
    if (reply.request.method === 'HEAD') return;

    yield* held.splice(0);
    yield* chunks;
  }

  // The stream stands for the route's own reply type.
  return reply
    .type('application/json; charset=utf-8')
    .send(Readable.from(body(), { objectMode: false })) as never;
}
