import {
  datasetLatest,
  latestObservations,
  trajectories,
  type LatestObservations,
} from '@tern/shared/contract';
import { z } from 'zod';
import { DatasetReplyCache, FleetReplyCache, type Feature } from '../../infra/http';
import { VISITOR, seesOnlyPublic } from '../access';
import { listLatest } from './reads/latest-readings';
import { listLatestWithin } from './reads/latest-within';
import { toDatasetLatestReply, toLatestReply } from './reads/nested-replies';
import {
  datasetLatestQuery,
  latestQuery,
  toFilter,
  toRequest,
  trajectoryQuery,
} from './reads/queries';
import { withSamples } from './reads/with-samples';
import { listTrajectories } from './reads/trajectories';

const config = { access: 'public' } as const;
const tags = ['Observations'];

export const latestRoutes: Feature = (api, services) => {
  const loadPublic = async (obsDatasetIds?: number[]): Promise<LatestObservations[]> =>
    toLatestReply(await listLatest(services.db, VISITOR, { obsDatasetIds }));
  const ofOne = new DatasetReplyCache(services.notify, (id) => loadPublic([id]));
  const ofAll = new FleetReplyCache(services.notify, {
    load: loadPublic,
    idOf: (latest) => latest.obs_dataset_id,
  });

  api.get(
    '/v2/obs-latest',
    {
      config,
      schema: {
        tags,
        summary: "Get each parameter's latest reading, of any age",
        querystring: latestQuery,
        response: { 200: z.array(latestObservations) },
      },
    },
    async ({ query, viewer }, reply) => {
      const { obsDatasetId: ids, collectionStatus } = query;

      if (seesOnlyPublic(viewer) && collectionStatus === 'active') {
        if (!ids) return ofAll.send(reply);

        const [id, ...others] = ids;
        if (id !== undefined && others.length === 0) return ofOne.send(reply, id);
      }
      return toLatestReply(await listLatest(services.db, viewer, toFilter(query)));
    },
  );

  api.get(
    '/v1/obs-datasets-latest',
    {
      config,
      schema: {
        tags,
        summary: 'Find the datasets that reported between two dates, and their last readings',
        querystring: datasetLatestQuery,
        response: { 200: z.array(datasetLatest) },
      },
    },
    async ({ query, viewer }) => {
      const request = {
        ...toRequest(query),
        platformIds: query.platformId,
        parameterIds: query.parameterId,
      };
      const readings = await listLatestWithin(services, viewer, request);

      const reply = toDatasetLatestReply(readings, query.includeObservations);

      return query.includeObservations ? withSamples(services.db, reply, readings) : reply;
    },
  );

  api.get(
    '/v1/obs-dataset-trajectories.geojson',
    {
      config,
      schema: {
        tags,
        summary: 'Get the paths of gliders and drifters',
        description:
          'Without startDate, the 30 days up to the last position of each. A long path is thinned to about 1,000 positions.',
        querystring: trajectoryQuery,
        response: { 200: trajectories },
      },
    },
    ({ query, viewer }) =>
      listTrajectories(services.db, viewer, { ...toRequest(query), start: query.startDate }),
  );
};
