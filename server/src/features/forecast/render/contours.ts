import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import { fromCell, type Grid } from '../../../infra/raster/grid';
import { WORLD_METERS, type Point } from '../../../infra/raster/mercator';
import { encodeTile, signedArea, wound } from '../../../infra/raster/vector-tile';
import { rangeOf, type Picture } from './for-display';

/** The file is the tile 0/0/0, in units of about 54 m on the lakes. */
const EXTENT = 2 ** 19;
const UNIT_METERS = WORLD_METERS / EXTENT;

/** How far a simplified line may stray, in those units. */
const TOLERANCE = 3;

/** Cells wider than this would show as corners. */
const ROUGH_STEP_METERS = 4000;

/** Far below any value, which puts the edge of a field through its outermost cells. */
const NO_VALUE = -1e6;

type Vertex = { x: number; y: number };

/** Chaikin's corner cutting. */
function rounded(ring: Vertex[]): Vertex[] {
  const cut = ring.slice(1).flatMap((to, at) => {
    const from = ring[at] ?? to;

    return [0.25, 0.75].map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  });

  return [...cut, ...cut.slice(0, 1)];
}

function toTileRing(grid: Grid, ring: number[][]): Point[] {
  // d3 counts from a cell's corner.
  const line = ring.map(([column = 0, row = 0]) => {
    const [x, y] = fromCell(grid, [column - 0.5, row - 0.5]);

    return { x: EXTENT / 2 + x / UNIT_METERS, y: EXTENT / 2 - y / UNIT_METERS };
  });
  const smooth = grid.step > ROUGH_STEP_METERS ? rounded(rounded(line)) : line;

  return simplify(smooth, TOLERANCE, true).map(({ x, y }) => [Math.round(x), Math.round(y)]);
}

/** Filled contours, lowest first. Each covers all that is at least its `min`. */
export function encodeContours({ grid, field }: Picture, name: string, band: number): Buffer {
  const [lowest, highest] = rangeOf(field);
  const values = Array.from(field, (value) => (Number.isNaN(value) ? NO_VALUE : value));
  const tracer = contours().size([grid.width, grid.height]);
  const smallestArea = (grid.step / UNIT_METERS) ** 2 / 2;
  const edge = (index: number): number => Number((index * band).toFixed(3));
  const polygons = [];

  for (let index = Math.floor(lowest / band); index * band <= highest; index++) {
    const rings = tracer.contour(values, index * band).coordinates.flatMap((polygon) => {
      const traced = polygon.map((ring, at) => wound(toTileRing(grid, ring), at === 0));

      // A hole is smaller than its outer ring, so it is dropped with it.
      return traced.filter((ring) => Math.abs(signedArea(ring)) > smallestArea);
    });

    if (rings.length > 0) {
      polygons.push({ rings, properties: { min: edge(index), max: edge(index + 1) } });
    }
  }

  return encodeTile(name, EXTENT, polygons);
}
