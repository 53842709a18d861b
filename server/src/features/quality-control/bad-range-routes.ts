import { badRange, badRangeEnd, idParam, idPath, newBadRange } from '@tern/shared/contract';
import { z } from 'zod';
import type { Feature } from '../../infra/http';
import { endBadRange, listBadRanges, markBad, takeBack } from './bad-ranges';
import { reflag, reflagging } from './reflag';

const PATH = '/v1/platforms/:id/bad-ranges';
const tags = ['Quality'];
const config = { access: { role: 'contributor', of: 'platform' } } as const;
const rangePath = idPath.extend({ rangeId: idParam });

export const badRangeRoutes: Feature = (api, services) => {
  services.jobs.work(reflagging, (stretch, signal) => reflag(services, stretch, signal));

  api.get(
    PATH,
    {
      config: { access: 'public' },
      schema: {
        tags,
        summary: "List the times that a platform's owner has marked as bad, and why",
        params: idPath,
        response: { 200: z.array(badRange) },
      },
    },
    ({ params, viewer }) => listBadRanges(services.db, viewer, params.id),
  );

  api.post(
    PATH,
    {
      config,
      schema: {
        tags,
        summary: 'Mark a time range as bad',
        description:
          'Its readings fail, also those that arrive later. The last 31 days of it are flagged before the reply, and the rest in the background.',
        params: idPath,
        body: newBadRange,
        response: { 201: badRange },
      },
    },
    async ({ params, body, viewer }, reply) =>
      reply.code(201).send(await markBad(services, viewer, params.id, body)),
  );

  api.patch(
    `${PATH}/:rangeId`,
    {
      config,
      schema: {
        tags,
        summary: 'End a bad range that goes on',
        params: rangePath,
        body: badRangeEnd,
        response: { 200: badRange },
      },
    },
    ({ params, body }) => endBadRange(services, params.id, params.rangeId, body.end_time),
  );

  api.delete(
    `${PATH}/:rangeId`,
    {
      config,
      schema: {
        tags,
        summary: 'Take back a bad range',
        params: rangePath,
        response: { 204: z.undefined().describe('Taken back') },
      },
    },
    async ({ params }, reply) => {
      await takeBack(services, params.id, params.rangeId);
      return reply.code(204).send();
    },
  );
};
