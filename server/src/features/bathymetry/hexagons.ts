import { cellToBoundary, getHexagonEdgeLengthAvg, polygonToCells } from 'h3-js';
import { WORLD_METERS, toMercator, type Point } from '../../infra/raster/mercator';
import { encodeTile, wound, type TilePolygon } from '../../infra/raster/vector-tile';
import { boxOf, depthAt, overlap, type Box, type DepthGrid } from './depth-grid';
import { LAKES_BOX, hexLevel, tileBox, type Tile } from './tile';

const EXTENT = 4096;

/** A degree of longitude is longer than this everywhere on the lakes. */
const KM_PER_DEGREE = 70;

type Corner = [longitude: number, latitude: number];

/** The hexagons that may touch the box. */
function hexagonsIn({ west, south, east, north }: Box, level: number): string[] {
  const margin = (1.3 * getHexagonEdgeLengthAvg(level, 'km')) / KM_PER_DEGREE;
  const ring = [
    [west - margin, north + margin],
    [east + margin, north + margin],
    [east + margin, south - margin],
    [west - margin, south - margin],
  ];

  return polygonToCells(ring, level, true);
}

/** The mean over its centre and a point toward each corner, each from the first grid that has it. */
function meanDepth(grids: DepthGrid[], corners: Corner[]): number {
  const [x, y] = [0, 1].map(
    (axis) => corners.reduce((sum, corner) => sum + (corner[axis] ?? 0), 0) / corners.length,
  ) as Corner;
  let [sum, count] = [0, 0];

  for (const [towardX, towardY] of [[x, y] as Corner, ...corners]) {
    for (const grid of grids) {
      const depth = depthAt(grid, x + 0.7 * (towardX - x), y + 0.7 * (towardY - y));
      if (Number.isNaN(depth)) continue;

      sum += depth;
      count += 1;
      break;
    }
  }

  return sum / count;
}

/** A gzipped vector tile of the hexagons that hold water, each with its `depth` in metres. */
export function hexagonTile(grids: DepthGrid[], tile: Tile): Buffer {
  const tiles = 2 ** tile.z;
  const area = overlap(tileBox(tile), LAKES_BOX);
  const ids = new Set(
    grids.flatMap(({ layout }) => {
      const box = area && overlap(boxOf(layout), area);

      return box ? hexagonsIn(box, hexLevel(tile.z)) : [];
    }),
  );

  function toTile(corner: Corner): Point {
    const [x, y] = toMercator(...corner);

    return [
      Math.round(((0.5 + x / WORLD_METERS) * tiles - tile.x) * EXTENT),
      Math.round(((0.5 - y / WORLD_METERS) * tiles - tile.y) * EXTENT),
    ];
  }

  const polygons = [...ids].flatMap((id): TilePolygon[] => {
    const ring = cellToBoundary(id, true);
    const depth = meanDepth(grids, ring.slice(1));
    if (Number.isNaN(depth)) return [];

    const properties = { depth: Math.round(10 * depth) / 10 };
    return [{ rings: [wound(ring.map(toTile), true)], properties }];
  });

  return encodeTile('bathymetry', EXTENT, polygons);
}
