import { GAP_INTERVALS, stepsBetween, usualInterval } from './usual-interval';

export type Gap = [before: number, after: number];

/** How many steps on one side of a hole are asked for the cadence, and how few may answer. */
const SIDE_STEPS = 16;
const MIN_SIDE_STEPS = 6;

function hasMuchShorterNeighbour(steps: readonly number[], index: number, step: number): boolean {
  const end = Math.min(steps.length - 1, index + SIDE_STEPS);

  for (let near = Math.max(0, index - SIDE_STEPS); near <= end; near += 1) {
    if (GAP_INTERVALS * (steps[near] ?? step) < step) return true;
  }
  return false;
}

/** The slower side's, so that a change from ten minutes to an hour is no hole. */
function intervalAround(steps: readonly number[], index: number): number | null {
  const intervals = [
    steps.slice(Math.max(0, index - SIDE_STEPS), index),
    steps.slice(index + 1, index + 1 + SIDE_STEPS),
  ]
    .filter((side) => side.length >= MIN_SIDE_STEPS)
    .map((side) => usualInterval(side) ?? 0);

  return intervals.length > 0 ? Math.max(...intervals) : null;
}

/**
 * The holes of more than three usual intervals in ordered times. The interval is the one around
 * each hole, as a station's cadence changes over the years. A series too short to show its own
 * goes by the parameter's.
 */
export function findGaps(times: ArrayLike<number>, parameterInterval: number | null): Gap[] {
  const steps = stepsBetween(times);
  const isLong = steps.length > 2 * MIN_SIDE_STEPS;
  const fallback = parameterInterval ?? usualInterval(steps.slice(0, SIDE_STEPS)) ?? Infinity;
  const gaps: Gap[] = [];
  const shortest = steps.reduce((least, step) => Math.min(least, step), Infinity);
  let after = times[0] ?? 0;

  for (let index = 0; index < steps.length; index += 1) {
    const step = steps[index] ?? 0;

    after += step;

    // Nearly every step ends here, without the sorting that an interval takes.
    if (isLong && step <= GAP_INTERVALS * shortest) continue;
    if (isLong && !hasMuchShorterNeighbour(steps, index, step)) continue;

    const interval = intervalAround(steps, index) ?? fallback;

    if (step > GAP_INTERVALS * interval) gaps.push([after - step, after]);
  }
  return gaps;
}
