/** A rectangle in CSS pixels, given by its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function overlaps(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height
  );
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    Math.abs(outer.x - inner.x) * 2 <= outer.width - inner.width &&
    Math.abs(outer.y - inner.y) * 2 <= outer.height - inner.height
  );
}
