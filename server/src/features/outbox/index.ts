import { outboxMessage } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { defineJob } from '../../infra/jobs';
import { isLoopbackDemo } from '../sign-in';

const MOST_LISTED = 50;

/** The API answers any origin, but a page that is open in the same browser must not read codes. */
function isFromAnotherSite({ headers: { origin, host } }: FastifyRequest): boolean {
  return origin !== undefined && origin !== `http://${host}`;
}

export const outboxUpkeep = defineJob('trim-outbox', { retryLimit: 0 });

export const outboxFeature: Feature = (api, { settings, messages: { outbox }, jobs }) => {
  const trim = (): Promise<void> =>
    outbox.removeBefore(new Date(Date.now() - settings.outboxRetentionDays * DAY_SECONDS * 1000));

  jobs.atStart('outbox trim', trim);
  jobs.work(outboxUpkeep, trim);
  jobs.schedule(outboxUpkeep, '23 * * * *');

  api.get(
    '/v1/outbox',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Account'],
        summary: `List the newest ${MOST_LISTED} messages in the outbox`,
        description: 'Only a demo answers, and only on its own machine. Elsewhere this is a 404.',
        response: { 200: z.array(outboxMessage) },
      },
    },
    (request, reply) => {
      if (!isLoopbackDemo(settings, request) || isFromAnotherSite(request)) {
        throw new HttpProblem(404, 'Only a demo shows its outbox, and only on its own machine.');
      }

      reply.header('cache-control', 'private, no-store');
      return outbox.list(MOST_LISTED);
    },
  );
};
