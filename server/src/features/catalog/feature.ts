import type { App, Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { addFileRoutes } from './files/routes';
import { deleteOrphans } from './files/stored-files';
import { addGeoportalRoutes } from './geoportal/routes';
import { addDatasetRoutes } from './routes';
import './tables';

const upkeep = defineJob('catalog-upkeep', { retryLimit: 0 });

export const catalogFeature: Feature = async (api, services) => {
  addDatasetRoutes(api, services);
  addGeoportalRoutes(api, services);
  await api.register((scope: App, _options, done) => {
    addFileRoutes(scope, services);
    done();
  });

  services.jobs.work(upkeep, () => deleteOrphans(services, Date.now()));
  services.jobs.schedule(upkeep, '41 7 * * *');
};
