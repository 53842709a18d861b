import type { Cursors } from './feed';
import { storableError } from './state';

const CURSOR = 'failing/';

/** A task whose every attempt since some time has failed. Times are epoch seconds. */
export interface Failure {
  since: number;
  lastAt: number;
  error: string;
}

/** No retry waits this long, so the task is no longer tried: a station that has left the lists, say. */
const FORGOTTEN_SECONDS = 2 * 3600;

/** By the task's name. */
export async function loadFailures(cursors: Cursors, now: number): Promise<Map<string, Failure>> {
  const failures = await cursors.load<Failure>(CURSOR);

  for (const [name, { lastAt }] of failures) {
    if (now - lastAt < FORGOTTEN_SECONDS) continue;

    failures.delete(name);
    await cursors.remove(CURSOR + name);
  }
  return failures;
}

export interface FailingTasks {
  add(name: string, error: string): Promise<void>;
  remove(name: string): Promise<void>;
}

/** They are stored, so that the watch can read them, and a restart does not look like a recovery. */
export async function trackFailures(cursors: Cursors, now: () => number): Promise<FailingTasks> {
  const failures = await loadFailures(cursors, now());

  return {
    async add(name, error) {
      const since = failures.get(name)?.since ?? now();
      const failure = { since, lastAt: now(), error: storableError(error) };

      failures.set(name, failure);
      await cursors.save(CURSOR + name, failure);
    },

    async remove(name) {
      if (failures.delete(name)) await cursors.remove(CURSOR + name);
    },
  };
}
