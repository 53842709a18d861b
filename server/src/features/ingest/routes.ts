import { idPath, ingestResult, readingsPush } from '@tern/shared/contract';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { ingest } from './ingest';

export const ingestFeature: Feature = (api, services) => {
  api.post(
    '/v1/obs-datasets/:id/obs',
    {
      config: {
        access: { role: 'contributor', of: 'obs-dataset', ingestKey: true },
        isLogged: false,
      },
      schema: {
        tags: ['Observations'],
        summary: 'Send readings',
        description:
          'The reply comes once the readings are committed. A bad reading is rejected by its index and the rest are stored. Sending the same readings again is safe.',
        params: idPath,
        body: readingsPush,
        response: { 200: ingestResult },
      },
    },
    async ({ params, body: { observations } }) => {
      const limit = services.settings.maxPushReadings;

      if (observations.length > limit) {
        throw new HttpProblem(
          413,
          `observations: holds more than the limit of ${limit.toLocaleString('en-US')} readings. Send them in several calls.`,
        );
      }
      return ingest(services, params.id, observations);
    },
  );
};
