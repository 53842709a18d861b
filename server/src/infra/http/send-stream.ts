import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { HttpProblem } from '../errors';

export const INCOMPLETE = '\r\nERROR: this file is incomplete. Download it again.\r\n';

/** The status that logs give to a request whose caller has gone. */
const CALLER_LEFT = 499;

/** For work that may read for long before it has anything to send. */
export function whenCallerLeaves(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();

  reply.raw.once('close', () => controller.abort(new HttpProblem(CALLER_LEFT, 'The caller left.')));
  return controller.signal;
}

/**
 * Sends text as fast as the caller takes it. A failure before the first chunk is an ordinary error.
 * A later one breaks the connection, after a last line that says so: some proxies hide the break.
 */
export async function sendStream(
  reply: FastifyReply,
  headers: Record<string, string>,
  chunks: AsyncGenerator<string>,
): Promise<FastifyReply> {
  const first = await chunks.next();

  async function* body(): AsyncGenerator<string> {
    try {
      // Fastify would read a HEAD request's stream to its end.
      if (first.done || reply.request.method === 'HEAD') return;

      yield first.value;
      yield* chunks;
    } catch (error) {
      if (reply.raw.destroyed) return;

      reply.log.error({ err: error }, 'A download failed midway');
      yield INCOMPLETE;
      await nextTurn();
      throw error;
    }
  }

  return reply.headers(headers).send(Readable.from(body(), { objectMode: false }));
}
