import { DAY_SECONDS } from '@tern/shared/domain';
import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { removeExpiredBefore } from './editing';
import { addAdminRoutes, addReaderRoutes } from './routes';
import { watchSchedule } from './schedule';

export { addAnnouncement, listEveryAnnouncement } from './editing';

export const announcementUpkeep = defineJob('remove-old-announcements', { retryLimit: 0 });

export const announcementsFeature: Feature = (api, services) => {
  const { db, jobs, settings } = services;
  const retentionMs = settings.announcementRetentionDays * DAY_SECONDS * 1000;

  jobs.work(announcementUpkeep, () => removeExpiredBefore(db, new Date(Date.now() - retentionMs)));
  jobs.schedule(announcementUpkeep, '41 7 * * *');
  jobs.atStart('announcement-schedule', (signal) => watchSchedule(services, signal));

  addReaderRoutes(api, services);
  addAdminRoutes(api, services);
};
