import type { App, Feature } from '../../infra/http';
import { addPictureRoutes } from './picture-routes';
import { addGroupRoutes } from './routes';

export const groupsFeature: Feature = async (api, services) => {
  addGroupRoutes(api, services);
  await api.register((scope: App, _options, done) => {
    addPictureRoutes(scope, services);
    done();
  });
};
