import { gzipSync } from 'node:zlib';
import { fromGeojsonVt } from '@maplibre/vt-pbf';
import type { Point } from './mercator';

export interface TilePolygon {
  /** Closed, in whole tile units. An outer ring runs clockwise, and its holes follow it. */
  rings: Point[][];
  properties: Record<string, number | string>;
}

/** Twice a ring's area: positive when it runs clockwise, with y pointing down. */
export function signedArea(ring: Point[]): number {
  return ring.reduce((sum, [x, y], at) => {
    const [nextX, nextY] = ring[at + 1] ?? [x, y];

    return sum + x * nextY - nextX * y;
  }, 0);
}

export function wound(ring: Point[], isOuter: boolean): Point[] {
  return signedArea(ring) > 0 === isOuter ? ring : ring.toReversed();
}

/** A Mapbox vector tile of one layer, gzipped. */
export function encodeTile(layer: string, extent: number, polygons: TilePolygon[]): Buffer {
  const features = polygons.map(({ rings, properties }) => ({
    type: 3 as const,
    geometry: rings,
    tags: properties,
  }));

  return gzipSync(fromGeojsonVt({ [layer]: { features } }, { version: 2, extent }));
}
