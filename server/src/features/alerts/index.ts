import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import type { Services } from '../../infra/services';
import { releaseClaims, sendNext } from './delivery/queue';
import { unsubscribeRoutes } from './delivery/unsubscribe';
import { evaluateNext } from './evaluation/evaluate';
import { watchSensors } from './evaluation/watch-sensors';
import { removeOldEvents } from './events/retention';
import { eventRoutes } from './events/routes';
import { healthRoutes } from './health/routes';
import { watchPlatforms } from './health/watch-platforms';
import { keepWorking } from './keep-working';
import { thresholdRoutes } from './thresholds/routes';

const watch = defineJob('watch-for-silence', { retryLimit: 0, timeoutSeconds: 300 });
const upkeep = defineJob('remove-old-alert-events', { retryLimit: 0 });

/** After a start, feeds get this long to catch up before any sensor is called silent. */
const CATCH_UP_MS = 300_000;

function addWork(services: Services): void {
  const { jobs, settings } = services;
  const hasFeeds = settings.mode !== 'empty';
  const watchFromMs = Date.now() + (hasFeeds ? CATCH_UP_MS : 0);

  jobs.atStart('evaluate-alerts', (signal) =>
    keepWorking(services, 'alertChecks', () => evaluateNext(services, new Date()), signal),
  );

  // Each channel goes its own way, so that an outage of one does not hold up the other.
  jobs.atStart('send-notices', async (signal) => {
    await releaseClaims(services);
    await Promise.all(
      (['email', 'sms'] as const).map((channel) =>
        keepWorking(
          services,
          'notifications',
          () => sendNext(services, channel, new Date()),
          signal,
        ),
      ),
    );
  });

  jobs.work(watch, async (_, signal) => {
    if (Date.now() < watchFromMs) return;

    await watchSensors(services, new Date(), signal);
    await watchPlatforms(services, new Date(), signal);
  });
  jobs.schedule(watch, '* * * * *');

  jobs.work(upkeep, () => removeOldEvents(services, new Date()));
  jobs.schedule(upkeep, '23 4 * * *');
}

export const alertsFeature: Feature = async (api, services) => {
  for (const routes of [thresholdRoutes, eventRoutes, healthRoutes, unsubscribeRoutes]) {
    await routes(api, services);
  }
  addWork(services);
};
