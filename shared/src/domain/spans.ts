/** A stretch of time in epoch seconds. */
export type Span = [from: number, to: number];

/** The stretches that lie in both lists. Each list is in order. */
export function overlapsOf(some: readonly Span[], others: readonly Span[]): Span[] {
  const overlaps: Span[] = [];
  let next = 0;

  for (const [from, to] of some) {
    for (let other = others[next]; other && other[0] < to; other = others[++next]) {
      const overlap: Span = [Math.max(from, other[0]), Math.min(to, other[1])];

      if (overlap[0] < overlap[1]) overlaps.push(overlap);
      if (other[1] > to) break;
    }
  }
  return overlaps;
}
