import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';

export const EXTENSIONS = ['txt', 'ocean', 'srad', 'spec', 'adcp'] as const;
export type Extension = (typeof EXTENSIONS)[number];

/** Each kind of file comes in two lengths: 5 days, and 45. */
export type Length = 'recent' | 'history';

/** A day short of the 5-day file's reach, for the values that are filled in late. */
const RECENT_REACH_SECONDS = 4 * DAY_SECONDS;

/** What is known of one kind of file of one station. Times are epoch seconds. */
export interface FileState {
  checkedAt: number;
  exists: boolean;
  newestRow: number | null;
  needsHistory: boolean;
  etags: Partial<Record<Length, string | null>>;
  sensorDepthMeters?: number;
}

export type Outcome =
  { kind: 'not-found' | 'unchanged' } | { kind: 'stored'; etag: string | null; times: number[] };

export interface FileFacts {
  extension: Extension;
  state: FileState | undefined;
  isListedActive: boolean;
  /** The time of the station's row in the file of newest rows. */
  heardAt: number | undefined;
}

export interface FileStep {
  length: Length;
  dueAt: number;
  /** The files still to fetch before the history is whole. */
  pending: number;
}

export function filePath(id: string, extension: Extension, length: Length): string {
  return length === 'recent'
    ? `/data/5day2/${id}_5day.${extension}`
    : `/data/realtime2/${id}.${extension}`;
}

/** Few stations have more than the standard file, so the others are looked for in one request. */
export function nextStep(facts: FileFacts, now: number): FileStep {
  const { extension, state } = facts;

  if (!state && extension === 'txt') return { length: 'recent', dueAt: 0, pending: 2 };
  if (!state || state.needsHistory) return { length: 'history', dueAt: 0, pending: 1 };

  const dueAt = state.checkedAt + checkingInterval(facts, state, now);
  const isAfterOutage = now - dueAt > RECENT_REACH_SECONDS;

  return state.exists
    ? { length: 'recent', dueAt, pending: isAfterOutage ? 2 : 0 }
    : { length: 'history', dueAt, pending: 0 };
}

function checkingInterval(facts: FileFacts, state: FileState, now: number): number {
  const isStandard = facts.extension === 'txt';
  const wasReporting = (state.newestRow ?? 0) > state.checkedAt - DAY_SECONDS;
  const isHeard = isStandard && (facts.heardAt ?? 0) > now - DAY_SECONDS;

  if (wasReporting || isHeard) return HOUR_SECONDS;
  return state.exists || (isStandard && facts.isListedActive) ? DAY_SECONDS : 7 * DAY_SECONDS;
}

export function afterFetch(
  before: FileState | undefined,
  length: Length,
  outcome: Outcome,
  now: number,
): FileState {
  // A row from a logger with a wrong clock must not pass for the newest one stored.
  const times = outcome.kind === 'stored' ? outcome.times.filter((time) => time <= now) : [];
  const storedUntil = before?.newestRow ?? 0;

  const leavesHole = times.length > 0 && times.every((time) => time > storedUntil);
  const wasAway = now - (before?.checkedAt ?? 0) > RECENT_REACH_SECONDS;

  return {
    ...before,
    checkedAt: now,
    exists: outcome.kind !== 'not-found',
    newestRow: times.reduce((a, b) => Math.max(a, b), storedUntil) || null,
    needsHistory: length === 'recent' && (outcome.kind === 'not-found' || leavesHole || wasAway),
    etags: { ...before?.etags, ...(outcome.kind === 'stored' && { [length]: outcome.etag }) },
  };
}
