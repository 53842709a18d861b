import { observationHistory, observationSeries } from '@tern/shared/contract';
import { z } from 'zod';
import { sendJson, type Feature } from '../../infra/http';
import { loadDatasets } from './reads/load-series';
import { toHistory } from './reads/nested-replies';
import { historyQuery, seriesQuery, toRequest } from './reads/queries';
import { toSeriesReply } from './reads/series-reply';

const config = { access: 'public' } as const;
const tags = ['Observations'];

export const seriesRoutes: Feature = (api, services) => {
  api.get(
    '/v1/obs',
    {
      config,
      schema: {
        tags,
        summary: 'Get readings by parameter, newest first',
        querystring: historyQuery,
        response: { 200: z.array(observationHistory) },
      },
    },
    async ({ query, viewer }, reply) => {
      const request = { ...toRequest(query), parameterIds: query.parameterId };
      const datasets = await loadDatasets(services, viewer, request);

      return sendJson(reply, datasets.map(toHistory));
    },
  );

  api.get(
    '/v2/obs',
    {
      config,
      schema: {
        tags,
        summary: 'Get readings as columns, oldest first',
        description: 'Values are in canonical units, and null where a parameter has no reading.',
        querystring: seriesQuery,
        response: { 200: z.array(observationSeries) },
      },
    },
    async ({ query, viewer }, reply) => {
      const { maxPoints, includeQartod } = query;
      const { maxSeriesValues } = services.settings;
      const request = { ...toRequest(query), maxPoints };
      const datasets = await loadDatasets(services, viewer, request);

      return sendJson(reply, toSeriesReply(datasets, { includeQartod, maxSeriesValues }));
    },
  );
};
