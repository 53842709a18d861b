/** A hole is a step of more than this many usual intervals. */
export const GAP_INTERVALS = 3;

/** The steps between ordered times. A profile's readings share one time, which is not a step. */
export function stepsBetween(times: ArrayLike<number>): number[] {
  const steps = new Array<number>(times.length);
  let count = 0;

  for (let index = 1; index < times.length; index += 1) {
    const step = (times[index] ?? 0) - (times[index - 1] ?? 0);

    if (step > 0) steps[count++] = step;
  }
  steps.length = count;
  return steps;
}

/**
 * The median step, which outages and stray readings cannot move. Some sensors report in bursts,
 * such as waves at :40 and :50 of each hour. Their pauses are routine, so when a quarter of the
 * steps would count as holes, the pause is the interval.
 */
export function usualInterval(steps: readonly number[]): number | null {
  const sorted = steps.toSorted((a, b) => a - b);
  const median = sorted[Math.floor((sorted.length - 1) / 2)];
  const upperQuartile = sorted[Math.floor(((sorted.length - 1) * 3) / 4)];

  if (median === undefined || upperQuartile === undefined) return null;
  return upperQuartile > GAP_INTERVALS * median ? upperQuartile : median;
}
