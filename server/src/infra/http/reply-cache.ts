import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import type { Notify } from '../notify';

/** Replies also hold ages, and events dated ahead, which change with the clock alone. */
const MAX_AGE_MS = 60_000;
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

interface Packed {
  etag: string;
  bodies: Record<'br' | 'gzip' | 'identity', Buffer>;
}

async function pack(value: unknown): Promise<Packed> {
  const identity = Buffer.from(JSON.stringify(value));
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(identity, BROTLI),
    promisify(gzip)(identity),
  ]);

  return {
    etag: `W/"${createHash('sha1').update(identity).digest('base64url')}"`,
    bodies: { br, gzip: gzipped, identity },
  };
}

/** Only an encoding offered without a weight. The compression plugin weighs the others. */
function chooseEncoding(accepted = ''): keyof Packed['bodies'] {
  const offers = accepted.split(',').map((offer) => offer.trim());

  return (['br', 'gzip'] as const).find((name) => offers.includes(name)) ?? 'identity';
}

/**
 * Keeps whole replies, serialised and compressed, until readings or platforms change. It is
 * shared by everyone, so it is only for what a visitor may see, under a fixed set of keys.
 */
export class PublicReplyCache {
  private readonly entries = new Map<string, { packed: Promise<Packed>; madeAt: number }>();

  constructor(notify: Notify) {
    notify.subscribe('readings', () => this.entries.clear());
    notify.subscribe('platforms', () => this.entries.clear());
  }

  async send(reply: FastifyReply, key: string, load: () => Promise<unknown>): Promise<never> {
    const { etag, bodies } = await this.get(key, load);
    const encoding = chooseEncoding(reply.request.headers['accept-encoding']);
    const vary = [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', ');

    if (encoding !== 'identity') reply.header('content-encoding', encoding);
    reply.type('application/json; charset=utf-8').headers({ etag, vary });

    // The bytes stand for the route's own reply type.
    return reply.send(bodies[encoding]) as never;
  }

  /** The promise is what is kept, so a crowd shares one load, and an overtaken load is dropped. */
  private get(key: string, load: () => Promise<unknown>): Promise<Packed> {
    const kept = this.entries.get(key);
    if (kept && performance.now() - kept.madeAt < MAX_AGE_MS) return kept.packed;

    const packed = load().then(pack);
    this.entries.set(key, { packed, madeAt: performance.now() });
    packed.catch(() => this.entries.delete(key));
    return packed;
  }
}
