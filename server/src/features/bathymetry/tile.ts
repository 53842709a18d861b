import { WORLD_METERS, fromMercator } from '../../infra/raster/mercator';
import type { Box } from './depth-grid';

export interface Tile {
  z: number;
  x: number;
  y: number;
}

/** No hexagons are made outside it, which bounds the work for a tile of a far wider grid. */
export const LAKES_BOX: Box = { west: -93, south: 41, east: -75, north: 49.5 };

/** The H3 level for each zoom. A map enlarges the last zoom's tiles. */
const LEVELS = [5, 5, 5, 5, 5, 5, 6, 7, 7, 8, 8, 9, 9, 10];
const FINEST_LEVEL = 10;

export const MAX_ZOOM = LEVELS.length - 1;

export function hexLevel(zoom: number): number {
  return LEVELS[zoom] ?? FINEST_LEVEL;
}

export function tileBox({ z, x, y }: Tile): Box {
  const corner = (column: number, row: number): [number, number] =>
    fromMercator((column / 2 ** z - 0.5) * WORLD_METERS, (0.5 - row / 2 ** z) * WORLD_METERS);
  const [west, north] = corner(x, y);
  const [east, south] = corner(x + 1, y + 1);

  return { west, south, east, north };
}
