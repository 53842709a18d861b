const POINTS = 90;

/**
 * The path of a closed depth contour around the origin. `depth` runs from 0 at the shore to 1 at
 * the deepest point. Deeper lines are smaller and rounder, so that none crosses another.
 */
export function contourPath(depth: number, shoreRadius: number): string {
  const roughness = 1 - 0.55 * depth;

  const points = Array.from({ length: POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / POINTS;
    const bays =
      0.13 * Math.sin(2 * angle + 2.9) +
      0.1 * Math.sin(3 * angle + 0.4 + 0.9 * depth) +
      0.045 * Math.sin(5 * angle + 2 - 1.6 * depth) +
      0.016 * Math.sin(9 * angle + 2.5 * depth);
    const radius = shoreRadius * (1 - 0.66 * depth) * (1 + roughness * bays);

    return `${(1.22 * radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  });

  return `M${points.join(' ')}Z`;
}

/** Evenly spaced depths, from the shore to the deepest point. */
export function depths(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index / (count - 1));
}
