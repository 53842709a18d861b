import { answerCalls } from '../../infra/worker-calls';
import type { DepthGrid, Layout } from './depth-grid';
import { hexagonTile } from './hexagons';
import { unpackDepths } from './packing';
import type { Tile } from './tile';

let held: { version: string; grids: DepthGrid[] } | undefined;

const calls = {
  hold(version: string, packed: { layout: Layout; bytes: Uint8Array }[]): void {
    const grids = packed.map(({ layout, bytes }) => ({ layout, depths: unpackDepths(bytes) }));

    held = { version, grids };
  },

  /** Undefined unless it holds that version's grids. */
  tile(version: string, tile: Tile): Uint8Array | undefined {
    return held?.version === version ? hexagonTile(held.grids, tile) : undefined;
  },
};

export type HexagonCalls = typeof calls;

answerCalls(calls);
