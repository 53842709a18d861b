import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { latestRoutes } from './latest-routes';
import { seriesRoutes } from './series-routes';
import { statisticsRoutes } from './statistics-routes';
import { sealDays } from './store/upkeep';

export const sealing = defineJob('seal-days', { retryLimit: 0 });

export const observationsFeature: Feature = async (api, services) => {
  const { db, jobs } = services;

  // Hourly, so that a server that was off at the end of a day soon catches up.
  jobs.work(sealing, (_, signal) => sealDays(db, Date.now() / 1000, signal));
  jobs.schedule(sealing, '7 * * * *');

  await latestRoutes(api, services);
  await seriesRoutes(api, services);
  await statisticsRoutes(api, services);
};
