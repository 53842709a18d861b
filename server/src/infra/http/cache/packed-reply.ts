import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { acceptedEncoding } from '../accepted-encoding';

/** Replies also hold ages, and events dated ahead, which change with the clock alone. */
export const MAX_AGE_MS = 60_000;

/** Callers wait for the compression, so a large reply gets a faster one. */
const LARGE_BYTES = 200_000;

const COMPRESSORS = {
  br: (body: Buffer) =>
    promisify(brotliCompress)(body, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: body.length > LARGE_BYTES ? 2 : 6,
        [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
      },
      chunkSize: LARGE_BYTES,
    }),
  gzip: (body: Buffer) =>
    promisify(gzip)(body, { level: body.length > LARGE_BYTES ? 3 : 6, chunkSize: LARGE_BYTES }),
};

type Encoding = keyof typeof COMPRESSORS;

/** A JSON reply that is hashed once, and compressed once for each encoding that is asked for. */
export class PackedReply {
  private readonly etag: string;
  private readonly compressed: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(private readonly json: Buffer) {
    this.etag = `W/"${createHash('sha1').update(json).digest('base64url')}"`;
  }

  async send(reply: FastifyReply): Promise<never> {
    const encoding = acceptedEncoding(reply.request, ['br', 'gzip']);
    const vary = [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', ');
    const body = encoding
      ? await (this.compressed[encoding] ??= COMPRESSORS[encoding](this.json))
      : this.json;

    if (encoding) reply.header('content-encoding', encoding);
    reply.type('application/json; charset=utf-8').headers({ etag: this.etag, vary });

    // The bytes stand for the route's own reply type.
    return reply.send(body) as never;
  }
}
