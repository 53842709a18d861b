/** A hole is a step of more than this many usual intervals. */
export const GAP_INTERVALS = 3;

/** The steps between ordered times. A profile's readings share one time, which is not a step. */
export function stepsBetween(times: readonly number[]): number[] {
  return times.map((time, index) => time - (times[index - 1] ?? time)).filter((step) => step > 0);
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
