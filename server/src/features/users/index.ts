import type { Feature } from '../../infra/http';
import { addRecordRoutes } from './record-routes';

export { ownUserId } from './record';

export const usersFeature: Feature = (api, services) => {
  addRecordRoutes(api, services);
};
