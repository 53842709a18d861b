import { changeFilter, loggedChanges } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';
import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { listChanges } from './read';
import { recordChanges } from './record';

export const changeLogUpkeep = defineJob('remove-old-changes', { retryLimit: 0 });

export const changeLogFeature: Feature = (api, services) => {
  const { db, jobs, settings } = services;
  const retention_days = settings.changeLogRetentionDays;

  jobs.work(changeLogUpkeep, () => {
    const oldest = new Date(Date.now() - retention_days * DAY_SECONDS * 1000);

    return db.deleteFrom('change_log').where('made_at', '<', oldest).execute();
  });
  jobs.schedule(changeLogUpkeep, '47 7 * * *');

  recordChanges(api, services);

  api.get(
    '/v1/change-log',
    {
      config: { access: 'site-admin' },
      schema: {
        tags: ['Administration'],
        summary: 'List who changed what, newest first',
        querystring: changeFilter,
        response: { 200: loggedChanges },
      },
    },
    async ({ query }) => ({ ...(await listChanges(db, query)), retention_days }),
  );
};
