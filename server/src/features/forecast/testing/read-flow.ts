import type { FlowTexture } from '@tern/shared/contract';
import sharp from 'sharp';
import { toMercator } from '../../../infra/raster/mercator';

/** Reads a flow's picture at a position, as the manual describes. */
export async function flowAt(
  png: Uint8Array,
  scale: FlowTexture,
  longitude: number,
  latitude: number,
) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const [west, south, east, north] = scale.extent;
  const [x, y] = toMercator(longitude, latitude);
  const column = Math.floor(((x - west) / (east - west)) * info.width);
  const row = Math.floor(((north - y) / (north - south)) * info.height);
  const [red, green, , alpha] = data.subarray(4 * (row * scale.width + column));

  return {
    east: scale.uMin + ((scale.uMax - scale.uMin) * red) / 255,
    north: scale.vMin + ((scale.vMax - scale.vMin) * green) / 255,
    alpha,
  };
}
