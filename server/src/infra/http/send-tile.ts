import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { acceptedEncoding } from './accepted-encoding';

export const TILE_TYPE = 'application/vnd.mapbox-vector-tile';
export const CACHE_FOR_GOOD = 'public, max-age=31536000, immutable';

/** Sends a gzipped vector tile as it is, or unpacked to a caller that does not take gzip. */
export async function sendTile(reply: FastifyReply, gzipped: Uint8Array): Promise<FastifyReply> {
  const takesGzip = acceptedEncoding(reply.request, ['gzip']) !== undefined;

  reply.type(TILE_TYPE).header('vary', 'accept-encoding');
  if (!takesGzip) return reply.send(await promisify(gunzip)(gzipped));

  return reply.header('content-encoding', 'gzip').send(Buffer.from(gzipped));
}
