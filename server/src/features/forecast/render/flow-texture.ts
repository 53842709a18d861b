import type { FlowTexture } from '@tern/shared/contract';
import { extentOf } from '../../../infra/raster/grid';
import { rangeOf, type Picture } from './for-display';
import { encodePng } from './png';

export type TextureScale = Omit<FlowTexture, 'source' | 'date'>;

/** From the lowest value, in 255 steps. Finer ones than `precision` would only enlarge the file. */
function scaleOf({ field }: Picture, precision: number): [min: number, max: number] {
  const [lowest, highest] = rangeOf(field);
  const min = lowest <= highest ? Math.floor(lowest * 1000) / 1000 : 0;

  return [min, Math.ceil(Math.max(highest, min + 255 * precision) * 1000) / 1000];
}

/** Eastward speed in red and northward in green, transparent where there is none. */
export function encodeFlow(
  east: Picture,
  north: Picture,
  precision: number,
): { png: Buffer; scale: TextureScale } {
  const { width, height } = east.grid;
  const [uMin, uMax] = scaleOf(east, precision);
  const [vMin, vMax] = scaleOf(north, precision);
  const rgba = new Uint8Array(4 * width * height);

  east.field.forEach((u, at) => {
    const v = north.field[at] ?? NaN;
    if (Number.isNaN(u + v)) return;

    rgba[4 * at] = Math.round((255 * (u - uMin)) / (uMax - uMin));
    rgba[4 * at + 1] = Math.round((255 * (v - vMin)) / (vMax - vMin));
    rgba[4 * at + 3] = 255;
  });

  return {
    png: encodePng(rgba, width, height),
    scale: { width, height, extent: extentOf(east.grid), uMin, uMax, vMin, vMax },
  };
}
