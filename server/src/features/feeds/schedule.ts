import { backOffMs } from '../../infra/back-off';
import { errorMessage } from '../../infra/errors';
import { REQUESTS_AT_ONCE } from '../../infra/http-client';
import type { FeedContext, FeedWork } from './feed';

export interface Task {
  /** Names the task in errors, and keeps two of it from running at once. */
  name: string;
  /** Epoch seconds. */
  dueAt: number;
  /** The back-fill work left in it, in the feed's own measure. 0 for routine work. */
  pending: number;
  /** `failures` counts the attempts in a row that have thrown before this one. */
  run(failures: number): Promise<void>;
}

/** Tasks come and go as others finish, so the list is read anew at least this often. */
const LONGEST_REST_SECONDS = 60;

/**
 * Runs the tasks that are due, two at a time, in the order listed. One that fails is reported and
 * tried again later and later, while the others go on.
 */
export function scheduleTasks(context: FeedContext, listTasks: () => Task[]): FeedWork {
  const { report, now, signal } = context;
  const retries = new Map<string, { failures: number; at: number }>();
  const running = new Map<string, Promise<void>>();

  const dueAt = (task: Task): number => Math.max(task.dueAt, retries.get(task.name)?.at ?? 0);

  async function attempt(task: Task): Promise<void> {
    const failures = retries.get(task.name)?.failures ?? 0;

    try {
      await task.run(failures);
      retries.delete(task.name);
    } catch (error) {
      if (signal.aborted) return;

      retries.set(task.name, {
        failures: failures + 1,
        at: now() + backOffMs(failures + 1) / 1000,
      });
      await report.error(`${task.name}: ${errorMessage(error)}`);
    } finally {
      running.delete(task.name);
    }
  }

  return async () => {
    try {
      while (!signal.aborted) {
        const tasks = listTasks();
        const due = tasks.filter((task) => !running.has(task.name) && dueAt(task) <= now());

        for (const task of due.slice(0, REQUESTS_AT_ONCE - running.size)) {
          running.set(task.name, attempt(task));
        }

        const oneEnds = running.size > 0 ? Promise.race(running.values()) : null;
        await Promise.all([
          oneEnds,
          report.pending(tasks.reduce((sum, task) => sum + task.pending, 0)),
        ]);

        if (!oneEnds) return Math.min(now() + LONGEST_REST_SECONDS, ...tasks.map(dueAt));
      }

      return now();
    } finally {
      await Promise.allSettled(running.values());
    }
  };
}
