import type { App, Feature } from '../../infra/http';
import { takeRawBodies } from '../../infra/http/raw-bodies';
import { addDeploymentRoutes } from './deployment-routes';
import { addHealthRoute } from './health-route';
import { addInformationRoutes } from './information-routes';
import { addMessageRoutes } from './message-routes';
import { addLogoRoutes, addPartnerRoutes } from './partner-routes';
import { addPictureRoutes } from './picture-routes';

/** What a group does to its own platforms. */
export const managementFeature: Feature = async (api, services) => {
  addHealthRoute(api, services);
  addDeploymentRoutes(api, services);
  addMessageRoutes(api, services);
  addInformationRoutes(api, services);
  addPartnerRoutes(api, services);

  await api.register((uploads: App, _options, done) => {
    takeRawBodies(uploads);
    addPictureRoutes(uploads, services);
    addLogoRoutes(uploads, services);
    done();
  });
};
