import { backOffMs } from '../../infra/back-off';
import { errorMessage } from '../../infra/errors';
import { REQUESTS_AT_ONCE } from '../../infra/http-client';
import { trackFailures, type FailingTasks } from './failing-tasks';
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

/**
 * Makes a way to work on the head of a queue. An item that fails is passed over from then on, until
 * the queue comes round to it again, so a bad one does not hold up the rest.
 */
export function takeTurns<T>(work: (item: T) => Promise<void>): (queue: T[]) => Promise<void> {
  let passedOver = 0;

  return async (queue) => {
    if (passedOver >= queue.length) passedOver = 0;

    const item = queue[passedOver];

    try {
      if (item !== undefined) await work(item);
    } catch (error) {
      passedOver += 1;
      throw error;
    }
  };
}

/** Tasks come and go as others finish, so the list is read anew at least this often. */
const LONGEST_REST_SECONDS = 60;

/**
 * Runs the tasks that are due, two at a time, in the order listed. One that fails is reported and
 * tried again later and later, while the others go on.
 */
export function scheduleTasks(
  context: FeedContext,
  listTasks: () => Task[] | Promise<Task[]>,
): FeedWork {
  const { cursors, report, now, signal } = context;
  const retries = new Map<string, { failures: number; at: number }>();
  const running = new Map<string, Promise<void>>();
  let failing: FailingTasks | undefined;

  const dueAt = (task: Task): number => Math.max(task.dueAt, retries.get(task.name)?.at ?? 0);

  async function attempt(task: Task): Promise<void> {
    const failures = retries.get(task.name)?.failures ?? 0;

    try {
      await task.run(failures);
      retries.delete(task.name);
      await failing?.remove(task.name);
    } catch (error) {
      if (signal.aborted) return;

      retries.set(task.name, {
        failures: failures + 1,
        at: now() + backOffMs(failures + 1) / 1000,
      });
      await report.error(`${task.name}: ${errorMessage(error)}`);
      await failing?.add(task.name, errorMessage(error));
    } finally {
      running.delete(task.name);
    }
  }

  return async () => {
    failing ??= await trackFailures(cursors, now);

    try {
      while (!signal.aborted) {
        // A task that ends while the list is being made may be listed as it was before.
        const busy = new Set(running.keys());
        const tasks = await listTasks();
        const due = tasks.filter((task) => !busy.has(task.name) && dueAt(task) <= now());

        for (const task of due.slice(0, REQUESTS_AT_ONCE - running.size)) {
          running.set(task.name, attempt(task));
        }

        const oneEnds = running.size > 0 ? Promise.race(running.values()) : null;
        await Promise.all([
          oneEnds,
          report.pending(tasks.reduce((sum, task) => sum + task.pending, 0)),
        ]);

        if (!oneEnds && busy.size === 0)
          return Math.min(now() + LONGEST_REST_SECONDS, ...tasks.map(dueAt));
      }

      return now();
    } finally {
      await Promise.allSettled(running.values());
    }
  };
}
