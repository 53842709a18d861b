import { archiveFile, archiveRequest, archivesQueued } from '@tern/shared/contract';
import { z } from 'zod';
import { HttpProblem } from '../../../infra/errors';
import type { Feature } from '../../../infra/http';
import { listArchives, queueArchives } from './archive-queue';

const tags = ['Feeds'];

export const archiveRoutes: Feature = (api, services) => {
  api.post(
    '/v1/feeds/ndbc/archives',
    {
      config: { access: 'site-admin' },
      schema: {
        tags,
        summary: "Fetch NDBC's yearly archives in the background",
        description:
          'Each file counts in `pending` of `v1/feeds` until it is stored or found absent.',
        body: archiveRequest,
        response: { 202: archivesQueued },
      },
    },
    async ({ body }, reply) => {
      if (!services.settings.feeds.includes('ndbc')) {
        throw new HttpProblem(
          409,
          'The NDBC feed is off. Start the server with --live --feeds ndbc.',
        );
      }

      const queued = await queueArchives(services, body, new Date().getUTCFullYear());

      return reply.code(202).send({ queued });
    },
  );

  api.get(
    '/v1/feeds/ndbc/archives',
    {
      config: { access: 'site-admin' },
      schema: {
        tags,
        summary: 'List the yearly archives that were asked for, and what came of each',
        response: { 200: z.array(archiveFile) },
      },
    },
    () => listArchives(services.db),
  );
};
