import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Notify } from '../../notify';
import { MAX_AGE_MS, PackedReply } from './packed-reply';

const MAX_DATASETS = 1000;

/**
 * Keeps one reply for each dataset, as a visitor sees it, until its readings or any platform
 * change. Every page that shows a platform asks at the same moment: when it hears of a reading.
 */
export class DatasetReplyCache {
  /** The promise is what is kept, so a crowd shares one load, and an overtaken load is dropped. */
  private readonly replies = new LRUCache<number, Promise<PackedReply>>({
    max: MAX_DATASETS,
    ttl: MAX_AGE_MS,
  });

  constructor(
    notify: Pick<Notify, 'subscribe'>,
    private readonly load: (obsDatasetId: number) => Promise<unknown>,
  ) {
    notify.subscribe('readings', ({ obsDatasetId }) => this.replies.delete(obsDatasetId));
    notify.subscribe('platforms', () => this.replies.clear());
  }

  async send(reply: FastifyReply, obsDatasetId: number): Promise<never> {
    let packed = this.replies.get(obsDatasetId);

    if (!packed) {
      packed = this.pack(obsDatasetId);
      this.replies.set(obsDatasetId, packed);
      packed.catch(() => this.replies.delete(obsDatasetId));
    }
    return (await packed).send(reply);
  }

  private async pack(obsDatasetId: number): Promise<PackedReply> {
    return new PackedReply(Buffer.from(JSON.stringify(await this.load(obsDatasetId))));
  }
}
