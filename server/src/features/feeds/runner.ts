import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage } from '../../infra/errors';
import type { Services } from '../../infra/services';
import type { Feed, FeedContext } from './feed';
import { withLease } from './lease';
import { createCursors, createReport } from './state';

/** How soon a waiting replica asks for the lease again, and a failed feed starts over. */
const RESTART_MS = 5000;

export function createFeedContext(
  services: Services,
  name: string,
  signal: AbortSignal,
): FeedContext {
  return {
    services,
    signal,
    cursors: createCursors(services.db, name),
    report: createReport(services, name),
    now: () => Date.now() / 1000,
  };
}

/** Ends early, and without an error, when the signal aborts. */
async function rest(delayMs: number, signal: AbortSignal): Promise<void> {
  await sleep(Math.max(0, Math.ceil(delayMs)), undefined, { signal }).catch(() => undefined);
}

async function keepWorking(feed: Feed, context: FeedContext): Promise<void> {
  const { now, report, services, signal } = context;
  let alarm = new AbortController();
  const unsubscribe = services.notify.subscribe('feeds', ({ name }) => {
    if (name === feed.name) alarm.abort();
  });

  try {
    const work = await feed.open(context);

    while (!signal.aborted) {
      alarm = new AbortController();

      const dueAt = await work();
      await rest((dueAt - now()) * 1000, AbortSignal.any([signal, alarm.signal]));
    }
  } catch (error) {
    if (!signal.aborted) await report.error(errorMessage(error));
  } finally {
    unsubscribe();
  }
}

/** Keeps a feed running in one replica at a time, whatever fails, until `stop` aborts. */
export async function runFeed(services: Services, feed: Feed, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    await withLease(services.db, feed.name, stop, (signal) =>
      keepWorking(feed, createFeedContext(services, feed.name, signal)),
    ).catch((err: unknown) => services.log.warn({ err }, `Feed ${feed.name} lost the database`));

    await rest(RESTART_MS, stop);
  }
}
