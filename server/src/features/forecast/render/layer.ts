import type { FlowTexture } from '@tern/shared/contract';
import { toIsoTime, type ForecastLayer } from '@tern/shared/domain';
import type { Field, Grid } from '../../../infra/raster/grid';
import { LAYER_VARIABLES, type ByVariable } from '../run';
import { encodeContours } from './contours';
import { encodeFlow } from './flow-texture';
import { forDisplay } from './for-display';

/** By the end of each one's name, such as `temp.pbf`. */
export type Files = Record<string, Uint8Array>;

export interface Scene {
  source: string;
  time: number;
  grid: Grid;
  fields: ByVariable<Field>;
}

/** In °C or m/s: the width of a contour's band, and the finest step of a texture. */
const BANDS: Record<ForecastLayer, number> = { temp: 0.5, water: 0.05, wind: 1 };
const PRECISIONS = { water: 0.005, wind: 0.1 };

/** Cells along a lake's longer side. They keep a frame small enough for a weak signal. */
const CONTOUR_CELLS = 420;
const TEXTURE_CELLS = 210;

/** One layer's files for one lake and hour. None if the scene lacks its fields. */
export function renderLayer(layer: ForecastLayer, { source, time, grid, fields }: Scene): Files {
  const [first, second] = LAYER_VARIABLES[layer].map((name) => fields[name]);
  const contour = (field: Field): Buffer =>
    encodeContours(forDisplay(grid, field, CONTOUR_CELLS), layer, BANDS[layer]);

  if (layer === 'temp') return first ? { 'temp.pbf': contour(first) } : {};
  if (!first || !second) return {};

  const speeds = first.map((u, at) => Math.sqrt(u ** 2 + (second[at] ?? NaN) ** 2));
  const { png, scale } = encodeFlow(
    forDisplay(grid, first, TEXTURE_CELLS),
    forDisplay(grid, second, TEXTURE_CELLS),
    PRECISIONS[layer],
  );
  const texture: FlowTexture = { source, date: toIsoTime(time), ...scale };

  return {
    [`${layer}.pbf`]: contour(speeds),
    [`${layer}.png`]: png,
    [`${layer}.json`]: Buffer.from(JSON.stringify(texture)),
  };
}
