import type { GreatLake } from '@tern/shared/domain';
import { emptyField, fromCell, gridAround, toCell } from '../../../infra/raster/grid';
import type { Field, Grid } from '../../../infra/raster/grid';
import { fromMercator, toMercator, type Point } from '../../../infra/raster/mercator';
import { shoreOf } from '../../platforms';
import type { Place } from '../simulation/place';

/** Coarse, so that a frame costs little. The simulation has no finer patterns that matter. */
export const FIELD_CELL_METERS = 5000;

function mercatorShore(lake: GreatLake): Point[][] {
  return shoreOf(lake).map((path) => path.map((point) => toMercator(...point)));
}

export function lakeGrid(lake: GreatLake, cellMeters: number): Grid {
  return gridAround(mercatorShore(lake).flat(), cellMeters, 1);
}

/** 1 in the cells that hold any of the lake, and NaN in the rest. */
export function waterMask(lake: GreatLake, grid: Grid): Field {
  const mask = emptyField(grid);
  const crossings = Array.from({ length: grid.height }, (): number[] => []);

  for (const path of mercatorShore(lake)) {
    const cells = path.map((point) => toCell(grid, point));

    cells.forEach(([x, y], at) => {
      const [nextX, nextY] = cells[at + 1] ?? [x, y];

      mask[Math.round(y) * grid.width + Math.round(x)] = 1;
      for (let row = Math.ceil(Math.min(y, nextY)); row < Math.max(y, nextY); row++) {
        crossings[row]?.push(x + ((row - y) / (nextY - y)) * (nextX - x));
      }
    });
  }

  // Along a row, the water lies between the first crossing and the second, the third and the fourth.
  crossings.forEach((columns, row) => {
    columns.sort((a, b) => a - b);
    for (let at = 0; at + 1 < columns.length; at += 2) {
      const [from = 0, to = 0] = columns.slice(at, at + 2).map(Math.round);

      mask.fill(1, row * grid.width + from, row * grid.width + to + 1);
    }
  });

  return mask;
}

/** Each cell that holds water, by its index. */
export function placesIn(lake: GreatLake, grid: Grid, mask: Field): Map<number, Place> {
  const places = new Map<number, Place>();

  mask.forEach((wet, at) => {
    if (Number.isNaN(wet)) return;

    const centre = fromCell(grid, [at % grid.width, Math.floor(at / grid.width)]);
    const [longitude, latitude] = fromMercator(...centre);
    places.set(at, { lake, latitude, longitude });
  });

  return places;
}
