import type { FastifyReply } from 'fastify';
import type { Notify } from '../../notify';
import { MAX_AGE_MS, PackedReply } from './packed-reply';

export interface FleetList<Item> {
  /** What a visitor may see of these datasets, or of all: at most one item for each. */
  load(obsDatasetIds?: number[]): Promise<Item[]>;
  idOf(item: Item): number;
  /** The JSON before the first item and after the last. By default, a bare array's. */
  brackets?: readonly [string, string];
}

interface Edition {
  /** Each dataset's JSON, in the order of the reply. */
  items: Map<number, string>;
  packed: PackedReply;
}

/**
 * Keeps a reply about the whole fleet, as a visitor sees it. A new reading reloads only its
 * dataset's item, and any other change reloads all. No caller gets an edition from before a change
 * of which this process has heard: it waits for the next, which it shares with all who wait.
 */
export class FleetReplyCache<Item> {
  private readonly outdatedIds = new Set<number>();
  /** When everything must be loaded again, on the clock of `performance.now()`. */
  private expiresMs = -Infinity;
  private newest?: Promise<Edition>;
  private isNextQueued = false;

  constructor(
    notify: Pick<Notify, 'subscribe'>,
    private readonly list: FleetList<Item>,
  ) {
    notify.subscribe('readings', ({ obsDatasetId }) => this.outdatedIds.add(obsDatasetId));
    notify.subscribe('platforms', () => (this.expiresMs = -Infinity));
  }

  async send(reply: FastifyReply): Promise<never> {
    const isOutdated = this.outdatedIds.size > 0 || performance.now() >= this.expiresMs;

    // One load runs at a time, however fast the changes come.
    if (!this.newest || (isOutdated && !this.isNextQueued)) {
      const running = Promise.resolve(this.newest).catch(() => undefined);

      this.isNextQueued = true;
      this.newest = running.then((last) => this.renew(last));
    }
    return (await this.newest).packed.send(reply);
  }

  private async renew(last: Edition | undefined): Promise<Edition> {
    const ids = [...this.outdatedIds];

    this.outdatedIds.clear();
    this.isNextQueued = false;

    try {
      const patched = last && performance.now() < this.expiresMs && (await this.patch(last, ids));
      if (patched) return patched;

      this.expiresMs = performance.now() + MAX_AGE_MS;
      return this.pack(await this.loadItems());
    } catch (error) {
      this.expiresMs = -Infinity;
      throw error;
    }
  }

  /** Gives up when a dataset joins or leaves the list. */
  private async patch(last: Edition, ids: number[]): Promise<Edition | undefined> {
    const loaded = await this.loadItems(ids);

    if (ids.some((id) => loaded.has(id) !== last.items.has(id))) return undefined;
    if (ids.every((id) => loaded.get(id) === last.items.get(id))) return last;

    return this.pack(new Map([...last.items, ...loaded]));
  }

  private async loadItems(ids?: number[]): Promise<Edition['items']> {
    const items = await this.list.load(ids);

    return new Map(items.map((item) => [this.list.idOf(item), JSON.stringify(item)]));
  }

  private pack(items: Edition['items']): Edition {
    const [before, after] = this.list.brackets ?? ['[', ']'];
    const json = `${before}${[...items.values()].join(',')}${after}`;

    return { items, packed: new PackedReply(Buffer.from(json)) };
  }
}
