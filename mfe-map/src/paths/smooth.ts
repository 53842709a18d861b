export type Point = [x: number, y: number];

/** At 0 a path keeps its corners, and at 1 it turns as gently as it can. */
const SHARPNESS = 0.95;

const STEPS_PER_LEG = 6;

function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(bx - ax, by - ay);
}

/**
 * A Bézier handle at `point`, on the leg to `toward`. It shrinks with that leg, so that a short leg
 * beside a long one makes no loop.
 */
function handle(behind: Point, point: Point, toward: Point, sharpness: number): Point {
  const leg = distance(point, toward);
  const part = (sharpness * leg) / (2 * (distance(behind, point) + leg));

  return [point[0] + (toward[0] - behind[0]) * part, point[1] + (toward[1] - behind[1]) * part];
}

/** A Bézier spline that passes through every position. */
export function smooth(positions: readonly Point[], sharpness = SHARPNESS): Point[] {
  const points = positions.filter((point, index) => {
    const previous = positions[index - 1];

    return !previous || distance(previous, point) > 0;
  });

  return points.flatMap((from, index): Point[] => {
    const to = points[index + 1];
    if (!to) return [from];

    const leaving = handle(points[index - 1] ?? from, from, to, sharpness);
    const arriving = handle(points[index + 2] ?? to, to, from, sharpness);

    return Array.from({ length: STEPS_PER_LEG }, (_, step): Point => {
      const t = step / STEPS_PER_LEG;
      const u = 1 - t;
      const along = (axis: 0 | 1): number =>
        u ** 3 * from[axis] +
        3 * u * t * (u * leaving[axis] + t * arriving[axis]) +
        t ** 3 * to[axis];

      return [along(0), along(1)];
    });
  });
}
