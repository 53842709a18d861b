import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import { slices, startCoverage, type Coverage, type Pace, type Span } from '../coverage';

/** A logger that has been out of reach sends days of rows at once. */
export const PACE: Pace = {
  poll: 10 * MINUTE_SECONDS,
  overlap: 3 * HOUR_SECONDS,
  recent: 2 * DAY_SECONDS,
  slice: 10 * DAY_SECONDS,
  reviews: [
    { every: 7 * DAY_SECONDS, reach: 42 * DAY_SECONDS },
    { every: DAY_SECONDS, reach: 7 * DAY_SECONDS },
  ],
};

/** History counts back from the last row, so that a buoy which is ashore still brings its season. */
export function firstCoverage(
  lastRow: number | undefined,
  historyDays: number,
  now: number,
): Coverage {
  const end = Math.ceil(Math.min(lastRow ?? now, now));
  const coverage = startCoverage(end - historyDays * DAY_SECONDS);

  if (now - end <= PACE.recent) return coverage;

  // The last row may be out of date, so the time since is asked for too, in one piece.
  const since: Span = [end, now];

  return {
    ...coverage,
    until: now,
    backlog: [since, ...slices([coverage.since, end], PACE.slice)],
  };
}
