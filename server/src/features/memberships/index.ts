import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { removeOldInvitations } from './invitations/answer';
import { addInvitationRoutes } from './invitations/routes';
import { membershipLetter, sendLetter } from './letters';
import { addMemberRoutes } from './member-routes';
import { addOwnRoutes } from './own-routes';

export { announceChange } from './announce';

export const invitationUpkeep = defineJob('remove-old-invitations', { retryLimit: 0 });

export const membershipsFeature: Feature = (api, services) => {
  const { db, jobs } = services;

  jobs.work(membershipLetter, (letter) => sendLetter(services, letter));
  jobs.work(invitationUpkeep, () => removeOldInvitations(db));
  jobs.schedule(invitationUpkeep, '41 4 * * *');

  addOwnRoutes(api, services);
  addMemberRoutes(api, services);
  addInvitationRoutes(api, services);
};
