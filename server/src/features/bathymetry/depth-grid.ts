import { readBetween, type Field, type Grid } from '../../infra/raster/grid';
import { fromMercator, toMercator } from '../../infra/raster/mercator';

/** Where a grid's cells are: row by row from its north-west corner, in the projection's units. */
export interface Layout {
  projection: 'mercator' | 'degrees';
  west: number;
  north: number;
  stepEast: number;
  stepSouth: number;
  width: number;
  height: number;
}

export interface DepthGrid {
  layout: Layout;
  /** Metres, positive down. NaN on land. */
  depths: Field;
}

export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

export function mercatorLayout({ step, ...grid }: Grid): Layout {
  return { projection: 'mercator', ...grid, stepEast: step, stepSouth: step };
}

/** In degrees. */
export function boxOf(layout: Layout): Box {
  const corner = (column: number, row: number): [number, number] => {
    const [x, y] = [layout.west + column * layout.stepEast, layout.north - row * layout.stepSouth];

    return layout.projection === 'mercator' ? fromMercator(x, y) : [x, y];
  };
  const [west, north] = corner(0, 0);
  const [east, south] = corner(layout.width, layout.height);

  return { west, south, east, north };
}

export function overlap(a: Box, b: Box): Box | undefined {
  const [west, east] = [Math.max(a.west, b.west), Math.min(a.east, b.east)];
  const [south, north] = [Math.max(a.south, b.south), Math.min(a.north, b.north)];

  return west < east && south < north ? { west, south, east, north } : undefined;
}

/** NaN on land, and outside the grid. */
export function depthAt(
  { layout, depths }: DepthGrid,
  longitude: number,
  latitude: number,
): number {
  const [x, y] =
    layout.projection === 'mercator' ? toMercator(longitude, latitude) : [longitude, latitude];

  return readBetween(depths, layout, [
    (x - layout.west) / layout.stepEast - 0.5,
    (layout.north - y) / layout.stepSouth - 0.5,
  ]);
}

export function deepest(depths: Field): number {
  return Math.round(10 * depths.reduce((most, depth) => (depth > most ? depth : most), 0)) / 10;
}
