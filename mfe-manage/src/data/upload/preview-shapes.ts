import type { PreviewSeries } from '@tern/shared/contract';

export type Span = [least: number, most: number];
type Point = [seconds: number, value: number];

/** A line breaks at a gap of more than this many usual intervals. */
const GAP_STEPS = 3;

/** A limit of detection is no measurement, and has no place on the axis. */
export function measuredPoints({ points }: PreviewSeries): Point[] {
  return points.filter((point): point is Point => typeof point[1] === 'number');
}

export function spanOf(numbers: readonly number[]): Span {
  return [Math.min(...numbers), Math.max(...numbers)];
}

/** From 0 to 100. A span of one value puts it in the middle. */
export function placeIn([least, most]: Span, value: number): number {
  return most > least ? ((value - least) / (most - least)) * 100 : 50;
}

/**
 * The longest step in time that a line is drawn across. Thinning keeps the two extremes of each run
 * of readings, which lie unevenly, so the usual step is then measured over two points.
 */
export function longestStep(points: readonly Point[], readingCount: number): number {
  const stride = readingCount > points.length ? 2 : 1;
  const steps = points
    .slice(stride)
    .map(([time], index) => time - (points[index]?.[0] ?? time))
    .sort((a, b) => a - b);

  return GAP_STEPS * (steps[Math.floor((steps.length - 1) / 2)] ?? 0);
}

/** An SVG path in a box of 100 by 100. With round caps, a point that joins no other is a dot. */
export function previewPath(
  points: readonly Point[],
  times: Span,
  values: Span,
  joinsSeconds = 0,
): string {
  return points
    .map(([time, value], index) => {
      const place = `${placeIn(times, time).toFixed(2)} ${(100 - placeIn(values, value)).toFixed(2)}`;
      const step = time - (points[index - 1]?.[0] ?? -Infinity);

      return joinsSeconds > 0 && step <= joinsSeconds ? `L${place}` : `M${place}h0`;
    })
    .join('');
}
