import { LRUCache } from 'lru-cache';
import { backOffMs } from '../../../infra/back-off';
import { errorMessage } from '../../../infra/errors';
import type { HttpClient } from '../../../infra/http-client';
import type { FeedReport } from '../../feeds';

/** Visitors choose the positions, so the queue for the service's two connections has an end. */
const MAX_WAITING = 40;
/** A failed path is left alone for 8 s at first, and a minute at most. */
const FIRST_BACK_OFF_STEP = 4;
const LONGEST_BACK_OFF_SECONDS = 60;
/** The service also answers 404 in passing, so that answer is not believed for long. */
const ABSENCE_SECONDS = 600;

export interface Resource<T> {
  read: (text: string) => T;
  freshSeconds: number;
  /** How long a copy may stand in while the service fails. */
  keptSeconds: number;
  copiesKept: number;
}

export interface Copy<T> {
  /** Null where the service answers that it has none. */
  value: T | null;
  fetchedAt: number;
  isStale: boolean;
}

export interface Moment {
  /** Epoch seconds. */
  now: number;
  /** Resolves when the visitor has waited long enough. The fetch goes on, and fills the cache. */
  deadline: Promise<void>;
}

/** Undefined if there is no copy to be had. */
export type CachedGet<T> = (path: string, moment: Moment) => Promise<Copy<T> | undefined>;

interface Entry<T> {
  copy?: Omit<Copy<T>, 'isStale'>;
  loading?: Promise<void>;
  failures: number;
  retryAt: number;
}

/** Makes caches that share one client. Callers who ask for a path at once share one request. */
export function cachesOver(
  client: HttpClient,
  report: FeedReport,
): <T>(resource: Resource<T>) => CachedGet<T> {
  let waiting = 0;

  return <T>({ read, freshSeconds, keptSeconds, copiesKept }: Resource<T>): CachedGet<T> => {
    const entries = new LRUCache<string, Entry<T>>({ max: copiesKept });

    async function load(path: string, entry: Entry<T>, now: number): Promise<void> {
      waiting += 1;
      try {
        const reply = await client.get(path);
        const value = reply.kind === 'content' ? read(reply.body.toString()) : null;

        entry.copy = { value, fetchedAt: now };
        entry.failures = 0;
        if (value !== null) await report.success();
      } catch (error) {
        const seconds = backOffMs(FIRST_BACK_OFF_STEP + entry.failures++) / 1000;

        entry.retryAt = now + Math.min(seconds, LONGEST_BACK_OFF_SECONDS);
        // Anyone can read the error, and the rest of the path says where a visitor or a platform is.
        await report.error(`/${path.split('/')[1]}: ${errorMessage(error)}`);
      } finally {
        waiting -= 1;
        entry.loading = undefined;
      }
    }

    return async (path, { now, deadline }) => {
      const entry = entries.get(path) ?? { failures: 0, retryAt: 0 };
      const age = (): number => now - (entry.copy?.fetchedAt ?? -Infinity);
      const isStale = (): boolean =>
        age() >=
        (entry.copy?.value === null ? Math.min(freshSeconds, ABSENCE_SECONDS) : freshSeconds);

      entries.set(path, entry);
      if (isStale()) {
        if (now >= entry.retryAt && waiting < MAX_WAITING && !client.isPaused()) {
          entry.loading ??= load(path, entry, now);
        }
        await Promise.race([entry.loading, deadline]);
      }

      return entry.copy && age() < keptSeconds ? { ...entry.copy, isStale: isStale() } : undefined;
    };
  };
}
