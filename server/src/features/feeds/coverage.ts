import { takeTurns, type Task } from './schedule';

/** Epoch seconds, both ends included. */
export type Span = [from: number, to: number];

/** How a source that is asked by time is followed. All in seconds. */
export interface Pace {
  poll: number;
  /** A poll starts this long before the newest reading, for those that came late. */
  overlap: number;
  /** The most that a poll asks for. What is older becomes back-fill. */
  recent: number;
  /** The most that one request of back-fill asks for. */
  slice: number;
  /** The past is fetched again for its revisions. Longest reach first. */
  reviews: { every: number; reach: number }[];
}

/** What has been fetched of one source, as it is saved. */
export interface Coverage {
  /** Nothing before this is wanted. */
  since: number;
  /** Everything up to here has been fetched, or is in the backlog. */
  until: number;
  polledAt: number | null;
  newestReading: number | null;
  /** By the place of each review in the pace. */
  reviewedAt: number[];
  /** Newest first. */
  backlog: Span[];
}

export function slices([from, to]: Span, seconds: number): Span[] {
  return Array.from({ length: Math.max(0, Math.ceil((to - from) / seconds)) }, (_, index) => [
    Math.max(from, to - (index + 1) * seconds),
    to - index * seconds,
  ]);
}

export function startCoverage(since: number): Coverage {
  return { since, until: since, polledAt: null, newestReading: null, reviewedAt: [], backlog: [] };
}

function pollSpan(coverage: Coverage, pace: Pace, now: number): Span {
  const newest = Math.min(coverage.newestReading ?? coverage.since, now);

  return [Math.max(newest - pace.overlap, now - pace.recent, coverage.since), now];
}

/** Queues whatever an outage left between the last poll and this one, and any review that is due. */
function afterPoll(before: Coverage, pace: Pace, [from, now]: Span): Coverage {
  const lastReviews = pace.reviews.map((_, index) => before.reviewedAt[index] ?? now);
  const due = pace.reviews.find(({ every }, index) => now - (lastReviews[index] ?? now) >= every);
  const missedFrom = before.until < from ? before.until - pace.overlap : from;
  const start = Math.max(before.since, Math.min(missedFrom, due ? now - due.reach : from));
  // A slice that keeps failing is still in the backlog at the next review.
  const older = before.backlog.filter(([first, last]) => first < start || last > from);

  return {
    ...before,
    until: now,
    polledAt: now,
    reviewedAt: pace.reviews.map(({ reach }, index) =>
      due && reach <= due.reach ? now : (lastReviews[index] ?? now),
    ),
    backlog: [...slices([start, from], pace.slice), ...older],
  };
}

export interface Followed {
  name: string;
  pace: Pace;
  coverage: Coverage;
  now: () => number;
  /** Fetches and stores a span, and gives the times of its readings. */
  fetch: (span: Span) => Promise<number[]>;
  save: (coverage: Coverage) => Promise<void>;
}

export interface SpanTasks {
  poll: Task;
  backFill?: Task;
}

/** Keeps up with a source, and fills in its past, newest first. */
export function followSpans(followed: Followed): () => SpanTasks {
  const { name, pace, now, fetch, save } = followed;
  let { coverage } = followed;

  async function take(span: Span, advance: (latest: Coverage) => Coverage): Promise<void> {
    const times = (await fetch(span)).filter((time) => time <= span[1]);
    const newest = times.reduce((a, b) => Math.max(a, b), coverage.newestReading ?? 0);

    // The other task may have moved the coverage on meanwhile.
    coverage = { ...advance(coverage), newestReading: newest || null };
    await save(coverage);
  }

  function poll(): Promise<void> {
    const span = pollSpan(coverage, pace, Math.floor(now()));

    return take(span, (latest) => afterPoll(latest, pace, span));
  }

  const takeNext = takeTurns((span: Span) =>
    take(span, (latest) => ({ ...latest, backlog: latest.backlog.filter((one) => one !== span) })),
  );
  const backFill = (): Promise<void> => takeNext(coverage.backlog);

  return () => {
    const { polledAt, until, backlog } = coverage;
    const isBehind = polledAt === null || now() - until > pace.recent;
    const dueAt = polledAt === null ? 0 : polledAt + pace.poll;

    return {
      poll: { name, dueAt, pending: Number(isBehind), run: poll },
      backFill:
        polledAt !== null && backlog.length > 0
          ? { name: `${name}, history`, dueAt: 0, pending: backlog.length, run: backFill }
          : undefined,
    };
  };
}

/** Every source's newest readings come before any one's history. */
export function inTurn(sources: SpanTasks[]): Task[] {
  const backFills = sources.flatMap(({ backFill }) => backFill ?? []);

  return [...sources.map(({ poll }) => poll), ...backFills.sort((a, b) => b.pending - a.pending)];
}
