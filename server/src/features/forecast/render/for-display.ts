import { emptyField, type Field, type Grid } from '../../../infra/raster/grid';
import { spread } from '../../../infra/raster/spread';

/** A picture reaches this far past the model's shore, so that the map can clip it to its own. */
const MARGIN_MAP_METERS = 6000;
const LEAST_MARGIN_CELLS = 2;

export interface Picture {
  grid: Grid;
  field: Field;
}

/** The means of blocks of cells, at most `longestSide` of them across, with a margin. */
export function forDisplay(fine: Grid, values: Field, longestSide: number): Picture {
  const block = Math.ceil(Math.max(fine.width, fine.height) / longestSide);
  const step = fine.step * block;
  const margin = Math.max(LEAST_MARGIN_CELLS, Math.ceil(MARGIN_MAP_METERS / step));
  const grid = {
    west: fine.west - margin * step,
    north: fine.north + margin * step,
    step,
    width: Math.ceil(fine.width / block) + 2 * margin,
    height: Math.ceil(fine.height / block) + 2 * margin,
  };
  const means = emptyField(grid);
  const counts = new Uint16Array(means.length);

  for (let row = 0; row < fine.height; row++) {
    const rowStart = (Math.floor(row / block) + margin) * grid.width + margin;

    for (let column = 0; column < fine.width; column++) {
      const value = values[row * fine.width + column] ?? NaN;
      if (Number.isNaN(value)) continue;

      const at = rowStart + Math.floor(column / block);
      const count = (counts[at] ?? 0) + 1;
      const mean = count > 1 ? (means[at] ?? 0) : 0;

      counts[at] = count;
      means[at] = mean + (value - mean) / count;
    }
  }

  return { grid, field: spread(means, grid, margin) };
}

export function rangeOf(field: Field): [lowest: number, highest: number] {
  let [lowest, highest] = [Infinity, -Infinity];

  for (const value of field) {
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }

  return [lowest, highest];
}
