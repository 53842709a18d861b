import type { Position } from '../simulation/place';

/**
 * Canada as longitude and latitude, along the border from west to east. It is good to about 10 km,
 * which serves a simulation and nothing else.
 */
// prettier-ignore
const CANADA: [number, number][] = [
  [-95, 48.8], [-89.5, 48], [-88.4, 48.3], [-84.85, 46.9], [-84.55, 46.48], [-84.12, 46.52],
  [-83.95, 46.06], [-83.45, 46], [-83.6, 45.82], [-82.52, 45.34], [-82.12, 43.59], [-82.42, 43],
  [-82.52, 42.6], [-83.1, 42.29], [-83.13, 42.04], [-83.07, 41.86], [-82.68, 41.68], [-82.4, 41.68],
  [-81.25, 42.21], [-80.08, 42.39], [-78.93, 42.83], [-79.06, 43.26], [-79.2, 43.45], [-78.69, 43.63],
  [-76.8, 43.63], [-76.44, 44.1], [-74.8, 45], [-72, 45], [-72, 51], [-95, 51],
];

export function isInCanada({ latitude, longitude }: Position): boolean {
  const crossings = CANADA.filter(([x, y], index) => {
    const [lastX, lastY] = CANADA.at(index - 1) ?? [x, y];
    const spans = y > latitude !== lastY > latitude;

    return spans && longitude < x + ((latitude - y) * (lastX - x)) / (lastY - y);
  });

  return crossings.length % 2 === 1;
}
