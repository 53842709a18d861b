import type { App, Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { removeOldCodes } from './codes';
import { addContactRoutes } from './contact-routes';
import { CONTACTS } from './contacts';
import { addPictureRoutes } from './picture-routes';
import { addProfileRoutes } from './profile-routes';
import { addRecordRoutes } from './record-routes';

export { lockUser, ownUserId, pictureUrl } from './record';

export const codeUpkeep = defineJob('remove-old-codes', { retryLimit: 0 });

export const usersFeature: Feature = async (api, services) => {
  const { db, jobs } = services;

  jobs.work(codeUpkeep, () => removeOldCodes(db));
  jobs.schedule(codeUpkeep, '23 * * * *');

  addRecordRoutes(api, services);
  addProfileRoutes(api, services);
  for (const contact of CONTACTS) addContactRoutes(api, services, contact);
  await api.register((scope: App, _options, done) => {
    addPictureRoutes(scope, services);
    done();
  });
};
