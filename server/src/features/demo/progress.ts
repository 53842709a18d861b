import { DAY_SECONDS } from '@tern/shared/domain';
import type { Span } from './reports';

/** How far one platform's readings have been stored. */
export interface Progress {
  until: number;
  /** The spans before that which are still to be filled in, newest first. */
  backlog: Span[];
}

export interface Step {
  span: Span;
  /** Once the span is stored. */
  progress: Progress;
}

export const NO_PROGRESS: Progress = { until: 0, backlog: [] };

export function daysLeft({ backlog }: Progress): number {
  return Math.ceil(backlog.reduce((sum, span) => sum + span.until - span.after, 0) / DAY_SECONDS);
}

/** Nothing at or before `horizon` is ever filled in. */
function withBacklog(until: number, spans: Span[], horizon: number): Progress {
  const backlog = spans
    .map((span) => ({ ...span, after: Math.max(span.after, horizon) }))
    .filter((span) => span.after < span.until);

  return { until, backlog };
}

/** Stores the newest span at once, and leaves whatever was missed before it for later. */
export function stepForward(progress: Progress, newest: Span, horizon: number): Step {
  const missed = { after: progress.until, until: newest.after };

  return {
    span: { after: Math.max(progress.until, newest.after, horizon), until: newest.until },
    progress: withBacklog(newest.until, [missed, ...progress.backlog], horizon),
  };
}

/**
 * Takes the newest part of the backlog: a day or two, then a week, then the rest. Parts start at
 * midnight UTC, because the store packs whole days.
 */
export function stepBack(progress: Progress, now: number, horizon: number): Step {
  const [newest = { after: horizon, until: horizon }, ...older] = progress.backlog;
  const length = Math.max(DAY_SECONDS, 4 * (now - newest.until));
  const midnight = Math.floor((newest.until - length) / DAY_SECONDS) * DAY_SECONDS;
  const after = Math.max(midnight - 1, newest.after, horizon);

  return {
    span: { after, until: newest.until },
    progress: withBacklog(progress.until, [{ ...newest, until: after }, ...older], horizon),
  };
}
