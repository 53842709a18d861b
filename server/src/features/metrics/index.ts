import { Histogram, Registry } from 'prom-client';
import { HttpProblem } from '../../infra/errors';
import type { Feature } from '../../infra/http';
import { bearerToken, isSameToken } from '../access';
import { readGauges } from './gauges';

const BUCKET_SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
/** It is open for as long as its page, which is no measure of speed. */
const LIVE_ROUTE = '/api/v1/live';

export const metricsFeature: Feature = (app, services) => {
  const tokens = [services.operatorToken, services.settings.metricsToken ?? []].flat();
  const requests = new Registry();
  const duration = new Histogram({
    name: 'tern_http_request_duration_seconds',
    help: 'The time that this replica took to answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKET_SECONDS,
    registers: [requests],
  });

  // By the route's pattern, so that no caller can add a series or put a secret into one.
  app.addHook('onResponse', ({ method, routeOptions: { url: route = 'none' } }, reply, done) => {
    if (route !== LIVE_ROUTE) {
      duration.observe({ method, route, status: reply.statusCode }, reply.elapsedTime / 1000);
    }
    done();
  });

  app.get(
    '/metrics',
    { config: { access: 'public' }, schema: { hide: true } },
    async (request, reply) => {
      if (!tokens.some((token) => isSameToken(bearerToken(request), token))) {
        throw new HttpProblem(401, 'Send TERN_METRICS_TOKEN or the operator token as a bearer.');
      }

      const all = Registry.merge([requests, await readGauges(services)]);
      return reply
        .header('cache-control', 'no-store')
        .type(all.contentType)
        .send(await all.metrics());
    },
  );
};
