import { boxOf, deepest, overlap, type DepthGrid } from '../depth-grid';
import { LAKES_BOX } from '../tile';
import type { Heights, ImportOptions } from './heights';

const METERS_PER_FOOT = 0.3048;

/** Lake Superior, the deepest, has 406 m. */
const DEEPEST_METERS = 450;

function metersPerUnit(units = 'm'): number {
  if (/^(m|met(er|re)s?|)$/i.test(units.trim())) return 1;
  if (/^(ft|feet|foot)$/i.test(units.trim())) return METERS_PER_FOOT;

  throw new Error(`its values are in ${units}. Give --unit m or --unit ft if they are depths`);
}

/** Metres of water, with NaN on land. It never guesses which way the values count. */
export function toDepths(heights: Heights, options: ImportOptions): DepthGrid {
  const { layout, values } = heights;
  const level = options.water_level;
  const positive = options.positive ?? (level === undefined ? heights.positive : 'up');
  const scale = metersPerUnit(options.unit ?? heights.units);

  if (!overlap(boxOf(layout), LAKES_BOX)) throw new Error('it lies outside the Great Lakes');
  if (!positive) {
    throw new Error(
      'it does not say which way its values count. Give --positive down for depths, or --positive up for heights that are negative under water',
    );
  }

  const depths = values.map((value) => {
    const depth = (level ?? 0) + (positive === 'up' ? -value : value) * scale;

    return depth > 0 ? depth : NaN;
  });

  if (depths.every(Number.isNaN)) {
    throw new Error(
      `it has no water when read as positive ${positive}. Check --positive, and give --water-level for heights above the sea`,
    );
  }
  if (deepest(depths) > DEEPEST_METERS) {
    throw new Error(
      `it has a depth of ${deepest(depths)} m, which no Great Lake has. Check --positive, --unit and its value for no data`,
    );
  }
  return { layout, depths };
}
