import { depthGrid, otherYears, seriesSummary, windRose } from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { scanSeries, type WholeSeries } from './reads/load-series';
import { loadOtherYears } from './reads/load-years';
import { gridQuery, roseQuery, summaryQuery, toRequest, yearsQuery } from './reads/queries';
import { buildGrid, condense } from './statistics/grid';
import { countRose } from './statistics/rose';
import { summarize } from './statistics/summary';

const config = { access: 'public' } as const;
const tags = ['Observations'];
const description = 'Worked out from every reading in the range, except those that failed.';

async function collect(scan: AsyncIterable<WholeSeries>): Promise<WholeSeries[]> {
  const all = [];

  for await (const series of scan) all.push(series);
  return all;
}

export const statisticsRoutes: Feature = (api, services) => {
  api.get(
    '/v2/obs-summary',
    {
      config,
      schema: {
        tags,
        summary: "Get each parameter's minimum, mean and maximum",
        description: `${description} A direction has only its vector mean.`,
        querystring: summaryQuery,
        response: { 200: z.array(seriesSummary) },
      },
    },
    async ({ query, viewer }) => {
      const summaries = [];

      for await (const series of scanSeries(services, viewer, toRequest(query))) {
        summaries.push({ ...series.latest, ...summarize(series.readings, series.isBearing) });
      }
      return summaries;
    },
  );

  api.get(
    '/v2/obs-rose',
    {
      config,
      schema: {
        tags,
        summary: 'Count winds by direction and speed',
        description,
        querystring: roseQuery,
        response: { 200: windRose },
      },
    },
    async ({ query, viewer }) => {
      const parameterIds = [query.speedId, query.directionId];
      const all = await collect(
        scanSeries(services, viewer, toRequest({ ...query, parameterIds })),
      );
      const [speed, direction] = parameterIds.map((id) =>
        all.find(({ latest }) => latest.parameter_id === id),
      );

      if (speed && speed.canonicalUnitId !== 'meters_per_second') {
        throw new HttpProblem(422, 'speedId: this parameter is not a speed');
      }
      if (direction && !direction.isBearing) {
        throw new HttpProblem(422, 'directionId: this parameter is not a direction');
      }
      return countRose(speed?.readings ?? [], direction?.readings ?? []);
    },
  );

  api.get(
    '/v2/obs-grid',
    {
      config,
      schema: {
        tags,
        summary: 'Get one quantity by depth and time',
        description,
        querystring: gridQuery,
        response: { 200: depthGrid },
      },
    },
    async ({ query, viewer }) => {
      const names = new Set<string>();
      const sensors = [];

      for await (const series of scanSeries(services, viewer, toRequest(query))) {
        const { standard_name: name, profiling, depth } = series.latest;

        if (names.add(name).size > 1) {
          throw new HttpProblem(422, 'parameterIds: these do not all measure the same quantity');
        }
        if (series.isBearing) {
          throw new HttpProblem(422, 'parameterIds: directions cannot be blended between depths');
        }
        sensors.push(condense({ ...series, depth: profiling ? null : (depth ?? 0) }));
      }
      return buildGrid(sensors);
    },
  );

  api.get(
    '/v2/obs-years',
    {
      config,
      schema: {
        tags,
        summary: 'Get the same dates of earlier years, and their usual range',
        description,
        querystring: yearsQuery,
        response: { 200: otherYears },
      },
    },
    ({ query, viewer }) =>
      loadOtherYears(services, viewer, { ...toRequest(query), parameterIds: [query.parameterId] }),
  );
};
