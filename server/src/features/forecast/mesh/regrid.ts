import type { GreatLake } from '@tern/shared/domain';
import { emptyField, gridAround, toCell, type Field, type Grid } from '../../../infra/raster/grid';
import { toMercator, type Point } from '../../../infra/raster/mercator';
import { isOwnNode } from '../models';
import type { Mesh } from './mesh';

const CELL_METERS = 500;

/** The shoreline of a map can be a kilometre off, and many stations stand on piers. */
export const INLAND_CELLS = 3;

/** For each wet cell of a grid, the three nodes that give its value, and their weights. */
export interface Regridding {
  lake: GreatLake;
  grid: Grid;
  /** Three for each cell. The first is -1 on land. */
  nodes: Int32Array;
  weights: Float32Array;
}

function coverTriangle(
  { grid, nodes, weights }: Regridding,
  cells: Point[],
  ids: Uint32Array,
): void {
  const [[ax, ay], [bx, by], [cx, cy]] = Array.from(ids, (id) => cells[id]) as [
    Point,
    Point,
    Point,
  ];
  const area = (by - cy) * (ax - cx) + (cx - bx) * (ay - cy);
  const lastRow = Math.min(grid.height - 1, Math.max(ay, by, cy));
  const lastColumn = Math.min(grid.width - 1, Math.max(ax, bx, cx));

  for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= lastRow; y++) {
    for (let x = Math.max(0, Math.ceil(Math.min(ax, bx, cx))); x <= lastColumn; x++) {
      const a = ((by - cy) * (x - cx) + (cx - bx) * (y - cy)) / area;
      const b = ((cy - ay) * (x - cx) + (ax - cx) * (y - cy)) / area;

      if (Math.min(a, b, 1 - a - b) >= -1e-9) {
        nodes.set(ids, 3 * (y * grid.width + x));
        weights.set([a, b, 1 - a - b], 3 * (y * grid.width + x));
      }
    }
  }
}

/** Plans linear interpolation over the triangles. Undefined if none of the mesh is the lake's. */
export function planRegridding(mesh: Mesh, lake: GreatLake): Regridding | undefined {
  const points = Array.from(mesh.longitudes, (east, at) =>
    toMercator(east, mesh.latitudes[at] ?? 0),
  );
  const own = points.filter((_, at) => isOwnNode(lake, mesh.longitudes[at] ?? 0));
  if (own.length === 0) return undefined;

  const grid = gridAround(own, CELL_METERS, INLAND_CELLS + 1);
  const size = 3 * grid.width * grid.height;
  const plan = {
    lake,
    grid,
    nodes: new Int32Array(size).fill(-1),
    weights: new Float32Array(size),
  };
  const cells = points.map((point) => toCell(grid, point));

  // A channel narrower than a cell may hold no cell's centre. Its cells take their nodes' values.
  for (const node of mesh.corners) {
    const [x = -1, y = -1] = (cells[node] ?? []).map(Math.round);
    if (x < 0 || x >= grid.width || y < 0 || y >= grid.height) continue;

    plan.nodes.fill(node, 3 * (y * grid.width + x), 3 * (y * grid.width + x + 1));
    plan.weights[3 * (y * grid.width + x)] = 1;
  }
  for (let at = 0; at < mesh.corners.length; at += 3) {
    coverTriangle(plan, cells, mesh.corners.subarray(at, at + 3));
  }

  return plan;
}

export function regrid({ grid, nodes, weights }: Regridding, onNodes: Float64Array): Field {
  const field = emptyField(grid);
  const share = (at: number): number => (weights[at] ?? 0) * (onNodes[nodes[at] ?? 0] ?? NaN);

  for (let cell = 0, at = 0; cell < field.length; cell++, at += 3) {
    if (nodes[at] !== -1) field[cell] = share(at) + share(at + 1) + share(at + 2);
  }

  return field;
}

/** Gives each node the mean of the triangles around it. */
export function toNodes({ corners, longitudes }: Mesh, onTriangles: Float64Array): Float64Array {
  const sums = new Float64Array(longitudes.length);
  const counts = new Uint16Array(longitudes.length);

  corners.forEach((node, at) => {
    const value = onTriangles[Math.floor(at / 3)] ?? NaN;
    if (Number.isNaN(value)) return;

    sums[node] = (sums[node] ?? 0) + value;
    counts[node] = (counts[node] ?? 0) + 1;
  });

  return sums.map((sum, node) => sum / (counts[node] ?? 0));
}
