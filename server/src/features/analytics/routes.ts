import { analytics, analyticsRange, idPath, type AnalyticsKind } from '@tern/shared/contract';
import { z } from 'zod';
import type { Db } from '../../infra/database';
import type { App } from '../../infra/http';
import { loadDailyCounts } from './daily-counts';
import type { Tally } from './tally';

const tags = ['Analytics'];

const KINDS: [kind: AnalyticsKind, total: string, summary: string][] = [
  ['views', 'view_count', "Count a platform's views"],
  ['downloads', 'download_count', "Count the downloads of a platform's readings"],
  ['favorites', 'favorites_count', "Count a platform's favorites, by the day they were saved"],
  ['alerts', 'alerts_count', 'Count the alerts on a platform, by the day they were made'],
];

export function addAnalyticsRoutes(api: App, db: Db, tally: Tally): void {
  api.post(
    '/v1/obs-datasets/:id/views',
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: 'Report that a platform was viewed',
        description: "It adds one to the day's count. Nothing about the caller is kept.",
        params: idPath,
        response: { 204: z.undefined().describe('Taken, whether or not there is such a platform') },
      },
    },
    ({ params }, reply) => {
      tally.count('views', params.id, Date.now() / 1000);
      return reply.code(204).send();
    },
  );

  for (const [kind, total, summary] of KINDS) {
    const reply: z.ZodType = analytics[kind];

    api.get(
      `/v1/obs-datasets/:id/analytics/${kind}`,
      {
        config: { access: { role: 'member', of: 'obs-dataset' } },
        schema: {
          tags,
          summary,
          params: idPath,
          querystring: analyticsRange,
          response: { 200: reply },
        },
      },
      async ({ params, query }) => {
        await tally.save();
        const counts = await loadDailyCounts(db, kind, params.id, query);

        return { ...counts, [total]: counts.days.reduce((sum, { count }) => sum + count, 0) };
      },
    );
  }
}
