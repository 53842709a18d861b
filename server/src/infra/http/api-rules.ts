import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { HttpProblem } from '../errors';
import type { Settings } from '../settings';
import type { App } from './app-type';

const MINUTE_MS = 60_000;

export async function limitRequests(
  api: App,
  { rateLimit: perMinute }: Settings,
  isExempt?: (request: FastifyRequest) => boolean,
): Promise<void> {
  if (perMinute === 'off') return;

  await api.register(rateLimit, {
    global: false,
    max: perMinute,
    timeWindow: MINUTE_MS,
    allowList: isExempt,
    errorResponseBuilder: (_request, { ttl }) =>
      new HttpProblem(
        429,
        `This address is over the limit of ${perMinute} requests a minute. Try again in ${Math.ceil(ttl / 1000)} s.`,
      ),
  });

  // As a hook of the whole scope it also counts unknown paths and refused tokens.
  api.addHook('onRequest', api.rateLimit());
}

/** Callers sign in with a header and never a cookie, so any origin is safe. */
export async function allowAnyOrigin(scope: App, methods: string[]): Promise<void> {
  await scope.register(cors, {
    origin: '*',
    methods,
    exposedHeaders: [
      'Content-Disposition',
      'ETag',
      'Retry-After',
      'X-Tern-Data',
      'X-Tern-Withdrawals',
    ],
    maxAge: 86_400,
  });
}

/** What holds for every call under /api. */
export async function applyApiRules(
  api: App,
  settings: Settings,
  isExempt: (request: FastifyRequest) => boolean,
): Promise<void> {
  await allowAnyOrigin(api, ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']);
  await limitRequests(api, settings, isExempt);

  api.addHook('onSend', async (request, reply) => {
    const vary = [reply.getHeader('vary') ?? [], 'authorization'].flat();
    reply.header('vary', vary.join(', '));

    if (request.headers.authorization !== undefined) {
      reply.header('cache-control', 'private, no-store');
    } else if (!reply.hasHeader('cache-control')) {
      reply.header('cache-control', 'public, no-cache');
    }
  });

  // Without this, the route that serves every page would answer an unknown call.
  api.get('/*', { config: { access: 'public' }, schema: { hide: true } }, (_request, reply) =>
    reply.callNotFound(),
  );
  api.setNotFoundHandler((request) => {
    const [path] = request.url.split('?');
    throw new HttpProblem(404, `There is no call ${request.method} ${path}. See /api/docs.`);
  });
}
