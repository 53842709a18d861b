export const WINDOW_SIZE = 15;

/** The first sample of the last window. */
export function lastStart(count: number): number {
  return Math.max(0, count - WINDOW_SIZE);
}

export function clampStart(start: number, count: number): number {
  return Math.min(Math.max(start, 0), lastStart(count));
}

/** Moves a window as little as it takes to hold a sample. */
export function startHolding(start: number, index: number): number {
  return Math.min(Math.max(start, index - WINDOW_SIZE + 1), index);
}

/** The sample that a key leads to, or undefined for a key that leads nowhere. */
export function indexAfterKey(key: string, index: number, count: number): number | undefined {
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    PageUp: index - WINDOW_SIZE,
    PageDown: index + WINDOW_SIZE,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key];

  return target === undefined ? undefined : Math.min(Math.max(target, 0), count - 1);
}

/** The top of an axis of percents with four even steps. Rounding may leave a whole a little over 100. */
export function axisTop(largest: number): number {
  return (
    [0.04, 0.2, 1, 2, 4, 8, 20, 40, 60, 80].find((top) => top >= largest) ??
    (largest > 101 ? Math.ceil(largest / 20) * 20 : 100)
  );
}

/** The sample of a window that is nearest to this one. */
export function indexWithin(start: number, index: number): number {
  return Math.min(Math.max(index, start), start + WINDOW_SIZE - 1);
}
