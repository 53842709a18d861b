import type { App, Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { Importer } from './importer';
import { addRecordRoutes } from './record-routes';
import { addSettingsRoutes } from './settings-routes';
import { addUploadRoute } from './upload-route';

const recovery = defineJob('import-recovery', { retryLimit: 0, timeoutSeconds: 3600 });

export const importsFeature: Feature = async (api, services) => {
  const { jobs } = services;
  const importer = new Importer(services);

  await importer.tidy();
  jobs.atStart('import-recovery', () => importer.recover());
  // For the imports of a replica that does not come back.
  jobs.work(recovery, () => importer.recover());
  jobs.schedule(recovery, '*/5 * * * *');
  api.addHook('onClose', () => importer.stop());

  await api.register((scope: App, _options, done) => {
    addUploadRoute(scope, services, importer);
    done();
  });
  addRecordRoutes(api, services, importer);
  addSettingsRoutes(api, services);
};
