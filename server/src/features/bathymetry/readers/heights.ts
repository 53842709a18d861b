import type { BathymetryImport } from '@tern/shared/contract';
import type { Layout } from '../depth-grid';

export type ImportOptions = Omit<BathymetryImport, 'path'> & { maxCells: number };

/** A file's values, north-west first, before it is known which way they count. */
export interface Heights {
  layout: Layout;
  values: Float32Array;
  /** Only every so many rows and columns were kept. */
  stride: number;
  /** What the file itself says. */
  positive?: 'up' | 'down';
  units?: string;
}

export function strideFor(width: number, height: number, maxCells: number): number {
  let stride = Math.max(1, Math.floor(Math.sqrt((width * height) / maxCells)));

  while (Math.ceil(width / stride) * Math.ceil(height / stride) > maxCells) stride += 1;
  return stride;
}

/** From the centre of the north-west cell that was kept, and the degrees between kept cells. */
export function degreeLayout(
  first: { longitude: number; latitude: number },
  size: Pick<Layout, 'stepEast' | 'stepSouth' | 'width' | 'height'>,
): Layout {
  if (!(Math.abs(first.latitude) <= 90 && Math.abs(first.longitude) <= 360)) {
    throw new Error('its positions are not in degrees. Reproject it: gdalwarp -t_srs EPSG:4326');
  }

  const longitude = first.longitude > 180 ? first.longitude - 360 : first.longitude;
  return {
    projection: 'degrees',
    west: longitude - size.stepEast / 2,
    north: first.latitude + size.stepSouth / 2,
    ...size,
  };
}
