import type { PreviewSeries } from '@tern/shared/contract';

export type Span = [least: number, most: number];
type Point = [seconds: number, value: number];

/** Thinning keeps each run's two extremes, which lie unevenly, so only a long hole is a gap. */
const GAP_STEPS = 10;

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

/** An SVG path in a box of 100 by 100. With round caps, a point that joins no other is a dot. */
export function previewPath(
  points: readonly Point[],
  times: Span,
  values: Span,
  isJoined: boolean,
): string {
  const steps = points.map(([time], index) => time - (points[index - 1]?.[0] ?? -Infinity));
  const finite = steps.slice(1).sort((a, b) => a - b);
  const longestStep = GAP_STEPS * (finite[Math.floor((finite.length - 1) / 2)] ?? 0);

  return points
    .map(([time, value], index) => {
      const place = `${placeIn(times, time).toFixed(2)} ${(100 - placeIn(values, value)).toFixed(2)}`;

      return isJoined && (steps[index] ?? Infinity) <= longestStep ? `L${place}` : `M${place}h0`;
    })
    .join('');
}
