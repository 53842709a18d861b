import { liveEvent } from '@tern/shared/contract';
import type { FastifyReply } from 'fastify';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { Audience } from './audience';
import { coalesceEvents } from './coalesce';
import { countWithdrawals } from './withdrawals';

export const liveFeature: Feature = (api, services) => {
  const { maxLiveConnections } = services.settings;
  const audience = new Audience();
  const stopEvents = coalesceEvents(services, (event, userIds) => audience.send(event, userIds));

  api.addHook('preClose', (done) => {
    stopEvents();
    audience.close();
    done();
  });

  api.get(
    '/v1/live',
    {
      config: { access: 'public' },
      compress: false,
      exposeHeadRoute: false,
      schema: {
        tags: ['Observations'],
        summary: 'Hear of new readings and notifications, as server-sent events',
        description:
          'Unnamed messages, about public datasets only, each of which is named at most once a second. With a token, `notifications` also tells of a change to your own. They say what to fetch again. Nothing is replayed, so fetch again after reconnecting. The header `X-Tern-Withdrawals` holds the count of the last `withdrawal`: drop what you have kept when it changes.',
        response: { 200: { content: { 'text/event-stream': { schema: liveEvent } } } },
      },
    },
    async ({ viewer }, reply: FastifyReply) => {
      const withdrawals = await countWithdrawals(services.db);

      if (audience.size >= maxLiveConnections) {
        reply.header('retry-after', 60);
        throw new HttpProblem(429, `The limit of ${maxLiveConnections} live streams is reached.`);
      }

      return reply
        .type('text/event-stream')
        .headers({ 'cache-control': 'no-store, no-transform', 'x-accel-buffering': 'no' })
        .header('x-tern-withdrawals', withdrawals)
        .send(audience.join(viewer.userId));
    },
  );
};
