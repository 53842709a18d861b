import type { GreatLake } from '@tern/shared/domain';
import type { Field, Grid } from '../../../infra/raster/grid';
import { mercatorLayout, packGrid, type PackedGrid } from '../../bathymetry';
import { bayShare } from '../simulation/lakes';
import { channelOf, noise } from '../simulation/noise';
import { toKm } from '../simulation/place';
import { lakeGrid, placesIn, waterMask } from './lake-shapes';

const BASINS = channelOf('basins');
const CELL_KM = 2;
const SLOPE_KM = 24;

/** Roughly each lake's greatest depth. */
const DEEPEST_METERS: Record<GreatLake, number> = {
  'lake-superior': 400,
  'lake-michigan': 280,
  'lake-huron': 220,
  'lake-erie': 55,
  'lake-ontario': 240,
};

/** Each cell's distance from land, in cells: one sweep from each corner, by its neighbours. */
function distancesFromLand(mask: Field, { width }: Grid): Field {
  const distances = mask.map((wet) => (Number.isNaN(wet) ? 0 : Infinity));

  for (const way of [1, -1]) {
    for (let at = way > 0 ? 0 : mask.length - 1; at >= 0 && at < mask.length; at += way) {
      const behind = (cells: number): number => distances[at - way * cells] ?? 0;

      distances[at] = Math.min(
        behind(0),
        1 + Math.min(behind(1), behind(width)),
        Math.SQRT2 + Math.min(behind(width - 1), behind(width + 1)),
      );
    }
  }

  return distances;
}

/** An invented bed, which slopes away from the real shore into basins and ridges. */
export function simulateBed(lake: GreatLake): PackedGrid {
  const grid = lakeGrid(lake, 1000 * CELL_KM);
  const depths = waterMask(lake, grid);
  const distances = distancesFromLand(depths, grid);

  for (const [at, place] of placesIn(lake, grid, depths)) {
    const { east, north } = toKm(place);
    const offshoreKm = ((distances[at] ?? 1) - 0.7) * CELL_KM;
    const relief =
      0.68 +
      0.24 * noise(BASINS, east / 70, north / 70) +
      0.08 * noise(BASINS + 1, east / 17, north / 17);
    const share = Math.tanh(offshoreKm / SLOPE_KM) * relief * (1 - bayShare(place)) ** 1.5;

    depths[at] = 1 + DEEPEST_METERS[lake] * share;
  }

  return packGrid({ layout: mercatorLayout(grid), depths });
}
