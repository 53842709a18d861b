import { pathsOf } from './paths.mjs';

/** Pixels that a name would cover on each side of its town, with north up. */
// prettier-ignore
const SIDES = {
  e: [[12, 0], [25, 0], [40, 0], [55, 0]],
  w: [[-12, 0], [-25, 0], [-40, 0], [-55, 0]],
  n: [[-25, 12], [-8, 12], [8, 12], [25, 12]],
  s: [[-25, -12], [-8, -12], [8, -12], [25, -12]],
};

function isInside(rings, x, y) {
  let crossings = 0;

  for (const ring of rings) {
    for (let at = 1; at < ring.length; at += 1) {
      const [[ax, ay], [bx, by]] = [ring[at - 1], ring[at]];

      if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) crossings += 1;
    }
  }

  return crossings % 2 === 1;
}

/** Returns the function that picks the side of a town on which its name covers the least water. */
export function landwardOf(projectedLakes) {
  const rings = projectedLakes.flatMap(({ geometry }) => pathsOf(geometry));

  return ({ x, y }, metersPerPixel) => {
    const wetness = (side) =>
      SIDES[side].filter(([dx, dy]) =>
        isInside(rings, x + dx * metersPerPixel, y + dy * metersPerPixel),
      ).length;

    return Object.keys(SIDES).reduce((best, side) => (wetness(side) < wetness(best) ? side : best));
  };
}
