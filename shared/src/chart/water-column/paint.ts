import type { DepthGrid } from '@tern/shared/contract';
import type { TimeWindow } from '../period/period';
import { samplesAt, valueAtDepth } from './blend';
import { bandOf, type ColorScale } from './color-scale';

/** Fills a canvas from the shallowest depth to the deepest. Where there is no value it stays clear. */
export function paintGrid(
  canvas: HTMLCanvasElement,
  grid: DepthGrid,
  { start, end }: TimeWindow,
  scale: ColorScale,
): void {
  const { width, height } = canvas;
  const top = grid.depths[0] ?? 0;
  const bottom = grid.depths.at(-1) ?? 0;
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const colors = scale.colors.map((color) => parseInt(`${color.slice(1)}FF`, 16));

  for (let x = 0; x < width; x += 1) {
    const samples = samplesAt(grid, start + ((x + 0.5) / width) * (end - start));

    for (let y = 0; y < height && samples.length > 0; y += 1) {
      const value = valueAtDepth(samples, top + ((y + 0.5) / height) * (bottom - top));

      if (value !== null) pixels.setUint32(4 * (y * width + x), colors[bandOf(value, scale)] ?? 0);
    }
  }

  canvas.getContext('2d')?.putImageData(image, 0, 0);
}
