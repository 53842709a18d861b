import { gunzipSync, gzipSync } from 'node:zlib';
import type { Field } from '../../infra/raster/grid';
import { deepest, type DepthGrid, type Layout } from './depth-grid';

/** A grid as it is stored. Its bytes are 16-bit decimetres, with 0 for land, gzipped. */
export interface PackedGrid {
  layout: Layout;
  maxDepth: number;
  bytes: Uint8Array;
}

export function packGrid({ layout, depths }: DepthGrid): PackedGrid {
  const decimeters = new Uint16Array(depths.length);

  depths.forEach((depth, at) => (decimeters[at] = Math.max(1, Math.round(10 * depth))));
  return { layout, maxDepth: deepest(depths), bytes: gzipSync(decimeters, { level: 3 }) };
}

export function unpackDepths(bytes: Uint8Array): Field {
  const decimeters = new Uint16Array(new Uint8Array(gunzipSync(bytes)).buffer);

  return new Float32Array(decimeters).map((stored) => (stored === 0 ? NaN : stored / 10));
}
