import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';

const READY_TIMEOUT_MS = 5000;

export const healthFeature: Feature = (app, { db }) => {
  const options = { config: { access: 'public' }, schema: { hide: true } } as const;

  app.get('/healthz', options, (_request, reply) =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' }),
  );

  app.get('/readyz', options, async (_request, reply) => {
    if (app.drain.hasBegun) throw new HttpProblem(503, 'This server is stopping.');

    const answers = await Promise.race([
      sql`select 1`.execute(db).then(
        () => true,
        () => false,
      ),
      sleep(READY_TIMEOUT_MS, false, { ref: false }),
    ]);
    if (!answers) throw new HttpProblem(503, 'The database does not answer.');

    return reply.header('cache-control', 'no-store').send({ status: 'ready' });
  });
};
