import { setTimeout as sleep } from 'node:timers/promises';
import type { App, Feature } from '../../infra/http';
import type { Services } from '../../infra/services';
import { addAnalyticsRoutes } from './routes';
import { Tally } from './tally';

const SAVE_EVERY_MS = 10_000;

declare module 'fastify' {
  interface FastifyReply {
    /** The obs dataset whose readings this reply is a file of. It counts once it is sent whole. */
    downloadOf: number | null;
  }
}

/** Counts the downloads of every route of the app. Returns the feature that goes under /api. */
export function createAnalytics(app: App, { db, jobs, log }: Services): Feature {
  const tally = new Tally(db);

  app.decorateReply('downloadOf', null);
  app.addHook('onResponse', ({ method }, { downloadOf, statusCode }, done) => {
    if (downloadOf && statusCode === 200 && method === 'GET') {
      tally.count('downloads', downloadOf, Date.now() / 1000);
    }
    done();
  });

  jobs.atStart('save-usage-counts', async (signal) => {
    while (!signal.aborted) {
      // A stop cuts the wait short, and what is left is saved.
      await sleep(SAVE_EVERY_MS, undefined, { signal }).catch(() => undefined);
      await tally.save().catch((err: unknown) => log.warn({ err }, 'Usage counts are held up'));
    }
  });

  return (api) => addAnalyticsRoutes(api, db, tally);
}
