import { mercatorScale, type Point } from './mercator';

/** Square cells in Web Mercator metres, row by row from the north-west corner. */
export interface Grid {
  west: number;
  north: number;
  step: number;
  width: number;
  height: number;
}

/** A value for each cell of a grid, and NaN where there is none. */
export type Field = Float32Array;

export type Extent = [west: number, south: number, east: number, north: number];

export function emptyField({ width, height }: Pick<Grid, 'width' | 'height'>): Field {
  return new Float32Array(width * height).fill(NaN);
}

/** Covers the points, with cells that measure `cellMeters` on the ground in its middle. */
export function gridAround(points: Iterable<Point>, cellMeters: number, marginCells: number): Grid {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];

  for (const [x, y] of points) {
    [west, east] = [Math.min(west, x), Math.max(east, x)];
    [south, north] = [Math.min(south, y), Math.max(north, y)];
  }

  const step = Math.round(cellMeters * mercatorScale((south + north) / 2));
  return {
    west: Math.floor(west) - marginCells * step,
    north: Math.ceil(north) + marginCells * step,
    step,
    width: Math.floor((east - west) / step) + 1 + 2 * marginCells,
    height: Math.floor((north - south) / step) + 1 + 2 * marginCells,
  };
}

export function extentOf({ west, north, step, width, height }: Grid): Extent {
  return [west, north - height * step, west + width * step, north];
}

/** A point's column and row, which are whole at a cell's centre. */
export function toCell({ west, north, step }: Grid, [x, y]: Point): Point {
  return [(x - west) / step - 0.5, (north - y) / step - 0.5];
}

export function fromCell({ west, north, step }: Grid, [column, row]: Point): Point {
  return [west + (column + 0.5) * step, north - (row + 0.5) * step];
}

/** Bilinear between those of the four cells around that have a value. NaN if none has. */
export function readBetween(
  field: ArrayLike<number>,
  { width, height }: Pick<Grid, 'width' | 'height'>,
  [column, row]: Point,
): number {
  const [left, top] = [Math.floor(column), Math.floor(row)];
  let [sum, weights] = [0, 0];

  for (let y = Math.max(top, 0); y <= Math.min(top + 1, height - 1); y++) {
    for (let x = Math.max(left, 0); x <= Math.min(left + 1, width - 1); x++) {
      const value = field[y * width + x] ?? NaN;
      const weight = (1 - Math.abs(column - x)) * (1 - Math.abs(row - y));

      if (Number.isNaN(value)) continue;
      sum += weight * value;
      weights += weight;
    }
  }

  return sum / weights;
}
