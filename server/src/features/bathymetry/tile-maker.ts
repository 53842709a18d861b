import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Thread } from '../../infra/worker-calls';
import type { HexagonCalls } from './hexagons.worker';
import { digestOf, type DepthSource } from './store';
import type { Tile } from './tile';

/** Roughly what an entry costs besides its bytes. It keeps empty tiles from piling up. */
const ENTRY_BYTES = 300;

export function versionOf(sources: DepthSource[]): string {
  return digestOf(...sources.map(({ digest }) => digest));
}

/** Makes tiles in a thread, one at a time, and keeps those most recently asked for. */
export class TileMaker {
  private readonly thread = new Thread<HexagonCalls>('hexagons');
  private readonly inTurn = pLimit(1);
  private readonly cache: LRUCache<string, Uint8Array>;

  constructor(cacheBytes: number) {
    this.cache = new LRUCache({
      maxSize: cacheBytes,
      sizeCalculation: (tile) => tile.length + ENTRY_BYTES,
    });
  }

  /** A map that moves on drops its requests, so `signal` spares the work on those still waiting. */
  async get(sources: DepthSource[], tile: Tile, signal: AbortSignal): Promise<Uint8Array> {
    const key = `${versionOf(sources)}/${tile.z}/${tile.x}/${tile.y}`;

    return (
      this.cache.get(key) ??
      this.inTurn(async () => {
        signal.throwIfAborted();

        const bytes = this.cache.get(key) ?? new Uint8Array(await this.make(sources, tile));
        this.cache.set(key, bytes);
        return bytes;
      })
    );
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private async make(sources: DepthSource[], tile: Tile): Promise<Uint8Array> {
    const version = versionOf(sources);
    const made = await this.thread.call('tile', version, tile);
    if (made) return made;

    const grids = sources.map(async ({ name, layout, load }) => {
      const bytes = await load();

      if (!bytes) throw new Error(`The depths of ${name} are not in the file store.`);
      return { layout, bytes };
    });

    await this.thread.call('hold', version, await Promise.all(grids));
    return this.make(sources, tile);
  }
}
