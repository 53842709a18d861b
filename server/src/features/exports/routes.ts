import { downloadChoices, idPath } from '@tern/shared/contract';
import { toIsoTime } from '@tern/shared/domain';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import { sendStream, whenCallerLeaves, type Feature } from '../../infra/http';
import { rangeQuery } from '../observations';
import { listParameters } from '../parameters';
import { getDataset } from '../platforms';
import { unitChooser } from './choose-unit';
import { writeCsv } from './csv';
import { downloadName } from './labels';
import { streamRows } from './rows';
import { ALL_TIME, listSeries } from './series';

const schema = {
  tags: ['Observations'],
  summary: 'Download readings as CSV',
  description:
    'Streams any range, oldest first, with UTC times and a flag beside each value. Without dates, it holds everything.',
  params: idPath,
  querystring: rangeQuery.safeExtend(downloadChoices.shape),
  response: { 200: { description: 'The file', content: { 'text/csv': { schema: z.string() } } } },
};

/** '45026_from_2026-03-01_to_2026-06-30'. */
function fileStem(platformId: string, start: number, end: number): string {
  const part = (word: string, time: number): string => `_${word}_${toIsoTime(time).slice(0, 10)}`;

  return [
    platformId,
    start > ALL_TIME.start ? part('from', start) : '',
    end < ALL_TIME.end ? part('to', end) : '',
  ].join('');
}

export const exportsFeature: Feature = (api, { db, settings: { kind } }) => {
  api.get(
    '/v1/obs-datasets/:id/obs.csv',
    { config: { access: 'public' }, schema },
    async ({ params, query, viewer }, reply) => {
      const { startDate: start = ALL_TIME.start, endDate: end } = query;
      const { parameterIds, collectionStatus } = query;
      const signal = whenCallerLeaves(reply);
      const chooseUnit = unitChooser(query);
      const platform = await getDataset(db, viewer, params.id);
      const platformIds = [platform.platform_id];

      const known = await listParameters(db, viewer, { platformIds });
      const unknown = parameterIds?.find((id) => !known.some((one) => one.parameter_id === id));
      if (unknown !== undefined) {
        throw new HttpProblem(404, `parameterIds: this dataset has no parameter ${unknown}`);
      }

      const series = await listSeries(db, viewer, { platformIds, parameterIds, collectionStatus });
      const request = { platform, series, start, end, status: collectionStatus, signal };
      const layout = { platform, series, chooseUnit, isSimulated: kind === 'demo' };
      const stem = fileStem(platform.org_platform_id, start, end);
      const headers = {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': downloadName(kind, stem, 'csv'),
      };

      reply.downloadOf = platform.obs_dataset_id;
      return sendStream(reply, headers, writeCsv(layout, streamRows(db, request)));
    },
  );
};
