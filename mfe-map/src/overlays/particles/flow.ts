import type { FlowTexture } from '@tern/shared/contract';

/** One lake's wind or current: a picture's RGBA pixels, and how to read them. */
export interface Flow extends Omit<FlowTexture, 'source' | 'date'> {
  pixels: Uint8ClampedArray;
}

export async function readFlow(texture: FlowTexture, png: Blob): Promise<Flow> {
  const { width, height } = texture;
  // The channels are numbers, which colour management would change.
  const bitmap = await createImageBitmap(png, { colorSpaceConversion: 'none' });
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser has no canvas');

  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { ...texture, pixels: pen.getImageData(0, 0, width, height).data };
}

/** Eastward and northward m/s at a position in Web Mercator, between the pixels that have a value. */
export function flowAt(flow: Flow, x: number, y: number): [number, number] | undefined {
  const { width, height, extent, pixels } = flow;
  if (x < extent[0] || x > extent[2] || y < extent[1] || y > extent[3]) return undefined;

  const across = ((x - extent[0]) / (extent[2] - extent[0])) * width - 0.5;
  const down = ((extent[3] - y) / (extent[3] - extent[1])) * height - 0.5;
  let red = 0;
  let green = 0;
  let total = 0;

  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(across) + (corner & 1);
    const row = Math.floor(down) + (corner >> 1);
    const at = (row * width + column) * 4;
    if (column < 0 || column >= width || !pixels[at + 3]) continue;

    const weight = (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
    red += weight * (pixels[at] ?? 0);
    green += weight * (pixels[at + 1] ?? 0);
    total += weight;
  }
  if (total === 0) return undefined;

  return [
    flow.uMin + ((flow.uMax - flow.uMin) * red) / total / 255,
    flow.vMin + ((flow.vMax - flow.vMin) * green) / total / 255,
  ];
}
