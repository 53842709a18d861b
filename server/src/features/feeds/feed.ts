import type { Services } from '../../infra/services';

/** What a feed remembers between runs, as JSON under keys of its own choosing. */
export interface Cursors {
  /** Every entry whose key starts with the prefix, keyed by the rest. */
  load<T>(prefix: string): Promise<Map<string, T>>;
  save(key: string, state: unknown): Promise<void>;
  remove(key: string): Promise<void>;
}

/** What `GET v1/feeds` and the log say about a feed. */
export interface FeedReport {
  success(): Promise<void>;
  error(message: string): Promise<void>;
  pending(count: number): Promise<void>;
}

export interface FeedContext {
  services: Services;
  cursors: Cursors;
  report: FeedReport;
  /** Epoch seconds. */
  now: () => number;
  /** Aborts when the server stops, or another replica takes the feed over. */
  signal: AbortSignal;
}

/** Does everything that is due, and gives the time at which more will be, in epoch seconds. */
export type FeedWork = () => Promise<number>;

/**
 * A source of readings. It saves a cursor only after the readings behind it are stored. Storing
 * a reading twice changes nothing, so a feed may be stopped at any moment.
 */
export interface Feed {
  name: string;
  /** Called again after a failure, so it starts from the cursors alone. */
  open(context: FeedContext): Promise<FeedWork>;
}
