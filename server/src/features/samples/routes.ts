import { idParam, idPath, omicsSites, sample, sampleDetailsPush } from '@tern/shared/contract';
import { OMICS_KINDS } from '@tern/shared/domain';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { OPERATOR } from '../access';
import { rangeQuery, toRequest } from '../observations';
import { getDataset, saveSampleDetails } from '../platforms';
import { listOmicsSites, listSamples } from './list-samples';
import { readDetails } from './read-details';

const config = { access: 'public' } as const;
const tags = ['Samples'];

const sitesQuery = rangeQuery.safeExtend({
  kind: z.enum(OMICS_KINDS).default('organism'),
  obsDatasetId: idParam.optional(),
});

export const samplesFeature: Feature = (api, services) => {
  const { db, notify, settings } = services;

  api.get(
    '/v1/omics-sites',
    {
      config,
      schema: {
        tags,
        summary: "Get each sampling location's newest sample of organisms or toxins",
        querystring: sitesQuery,
        response: { 200: omicsSites },
      },
    },
    ({ query: { kind, obsDatasetId, ...range }, viewer }) =>
      listOmicsSites(
        services,
        viewer,
        kind,
        toRequest({ ...range, obsDatasetId: obsDatasetId ? [obsDatasetId] : undefined }),
      ),
  );

  api.get(
    '/v1/obs-datasets/:id/samples',
    {
      config,
      schema: {
        tags,
        summary: "List a platform's samples, with their organisms and toxins",
        params: idPath,
        querystring: rangeQuery,
        response: { 200: z.array(sample) },
      },
    },
    async ({ params, query, viewer }) => {
      await getDataset(db, viewer, params.id);

      return listSamples(services, viewer, toRequest({ ...query, obsDatasetId: [params.id] }));
    },
  );

  api.put(
    '/v1/obs-datasets/:id/samples',
    {
      config: {
        access: { role: 'contributor', of: 'obs-dataset', ingestKey: true },
        isLogged: false,
      },
      schema: {
        tags,
        summary: 'Say how samples were taken',
        description:
          'Their results are sent as readings, before or after, with the same time and depth. Details with no depth hold for every sample of that time.',
        params: idPath,
        body: sampleDetailsPush,
        response: { 200: z.object({ saved: z.number() }) },
      },
    },
    async ({ params, body }) => {
      if (body.samples.length > settings.maxPushSamples) {
        throw new HttpProblem(
          413,
          `samples: holds more than the limit of ${settings.maxPushSamples.toLocaleString('en-US')}. Send them in several calls.`,
        );
      }

      const { platform_id } = await getDataset(db, OPERATOR, params.id);
      const rows = readDetails(body, Date.now() / 1000);

      await saveSampleDetails(db, platform_id, rows);
      await notify.publish(db, 'platforms', null);
      return { saved: rows.length };
    },
  );
};
