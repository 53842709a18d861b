import type { Field, Grid } from './grid';

/** A copy that reaches `cells` further. Each new cell takes the mean of its neighbours. */
export function spread(field: Field, { width, height }: Grid, cells: number): Field {
  let wider = field;

  for (let round = 0; round < cells; round++) {
    const before = wider;
    const has = (at: number): boolean => !Number.isNaN(before[at] ?? NaN);

    wider = before.slice();
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        if (has(at)) continue;

        const hasWest = column > 0 && has(at - 1);
        const hasEast = column < width - 1 && has(at + 1);
        const hasNorth = row > 0 && has(at - width);
        const hasSouth = row < height - 1 && has(at + width);
        if (!hasWest && !hasEast && !hasNorth && !hasSouth) continue;

        const sum =
          (hasWest ? (before[at - 1] ?? 0) : 0) +
          (hasEast ? (before[at + 1] ?? 0) : 0) +
          (hasNorth ? (before[at - width] ?? 0) : 0) +
          (hasSouth ? (before[at + width] ?? 0) : 0);
        wider[at] = sum / (Number(hasWest) + Number(hasEast) + Number(hasNorth) + Number(hasSouth));
      }
    }
  }

  return wider;
}
