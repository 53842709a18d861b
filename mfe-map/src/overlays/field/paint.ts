import { intersects, type Extent } from 'ol/extent';
import type { Band, Shape } from './shapes';

/** What a canvas shows of the world. */
export interface Window {
  extent: Extent;
  metersPerPixel: number;
}

export interface Field {
  water: readonly Shape[];
  bands: readonly Band[];
  colorOf: (value: number) => string;
}

export const MISSING_COLORS = { ground: '#E3E6E4', line: '#A9B4B9' } as const;
const HATCH_PX = 8;

/** Adds the shapes that are in sight to the context's path. */
export function trace(
  context: CanvasRenderingContext2D,
  shapes: readonly Shape[],
  { extent, metersPerPixel }: Window,
): void {
  const [west = 0, , , north = 0] = extent;

  context.beginPath();
  for (const { flat, ends } of shapes.filter((shape) => intersects(shape.extent, extent))) {
    ends.forEach((end, ring) => {
      const start = ends[ring - 1] ?? 0;

      for (let at = start; at < end; at += 2) {
        const x = ((flat[at] ?? 0) - west) / metersPerPixel;
        const y = (north - (flat[at + 1] ?? 0)) / metersPerPixel;

        if (at === start) context.moveTo(x, y);
        else context.lineTo(x, y);
      }
    });
  }
}

export function isDark(red: number, green: number, blue: number): boolean {
  return 0.299 * red + 0.587 * green + 0.114 * blue < 140;
}

export function isDarkColor(color: string): boolean {
  const channel = (at: number): number => parseInt(color.slice(at, at + 2), 16);

  return isDark(channel(1), channel(3), channel(5));
}

function hatch(context: CanvasRenderingContext2D, pixelRatio: number): CanvasPattern | string {
  const size = Math.round(HATCH_PX * pixelRatio);
  const tile = new OffscreenCanvas(size, size);
  const pen = tile.getContext('2d');
  if (!pen) return MISSING_COLORS.ground;

  pen.fillStyle = MISSING_COLORS.ground;
  pen.fillRect(0, 0, size, size);
  pen.strokeStyle = MISSING_COLORS.line;
  pen.lineWidth = pixelRatio;
  pen.stroke(new Path2D(`M0 ${size}L${size} 0`));
  return context.createPattern(tile, 'repeat') ?? MISSING_COLORS.ground;
}

/** Neighbours in the list that share a colour, which can be filled at once. */
function runsOf({ bands, colorOf }: Field): { color: string; shapes: Band[] }[] {
  const runs: ReturnType<typeof runsOf> = [];

  for (const band of bands) {
    const color = colorOf((band.min + band.max) / 2);
    const last = runs.at(-1);

    if (last?.color === color) last.shapes.push(band);
    else runs.push({ color, shapes: [band] });
  }
  return runs;
}

/** Colours the water and nothing else, on a clear canvas. Water with no value is hatched. */
export function paintField(
  context: CanvasRenderingContext2D,
  field: Field,
  window: Window,
  pixelRatio: number,
): void {
  for (const { color, shapes } of runsOf(field)) {
    trace(context, shapes, window);
    context.fillStyle = color;
    context.fill();
    context.strokeStyle = isDarkColor(color) ? '#FFFFFF40' : '#10283A1A';
    context.stroke();
  }

  trace(context, field.water, window);
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = hatch(context, pixelRatio);
  context.fill('evenodd');

  context.globalCompositeOperation = 'destination-in';
  context.fillStyle = '#000000';
  context.fill('evenodd');
}
