import { signInOptions, type SignInOptions } from '@tern/shared/contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HttpProblem } from '../../infra/errors';
import type { App } from '../../infra/http';
import type { Services } from '../../infra/services';
import { bearerToken } from '../access';
import { CLIENT } from './built-in/client';
import { endSession } from './built-in/tokens';
import { listDemoAccounts } from './demo-accounts';
import { endSignIns, tokenKey } from './outside/ended';
import type { OutsideSignIn } from './outside/outside-sign-in';
import { federatedProvider, outsideProvider } from './provider-settings';
import { isLoopbackDemo } from './site-origin';

const tags = ['Sign-in'];

async function describeOptions(
  { db, settings }: Services,
  request: FastifyRequest,
): Promise<SignInOptions> {
  const outside = outsideProvider(settings);
  const demo = !outside && isLoopbackDemo(settings, request) ? await listDemoAccounts(db) : null;

  return {
    issuer: outside?.issuer ?? null,
    client_id: outside?.clientId ?? CLIENT.id,
    audience: outside?.audience ?? CLIENT.audience,
    scope: outside ? settings.oidcScope : CLIENT.scopes.join(' '),
    federated_name: federatedProvider(settings)?.name ?? null,
    sends_mail: settings.smtpUrl !== undefined,
    demo_accounts: demo && demo.map(({ username, label }) => ({ username, label })),
  };
}

function sessionUser({ viewer }: FastifyRequest): number {
  if (viewer.userId === null) throw new HttpProblem(403, 'The operator token has no session.');

  return viewer.userId;
}

export function addSessionRoutes(api: App, services: Services, outside?: OutsideSignIn): void {
  const { db } = services;

  api.get(
    '/v1/sign-in',
    {
      config: { access: 'public' },
      schema: { tags, summary: 'Tell how to sign in', response: { 200: signInOptions } },
    },
    (request, reply) => {
      reply.header('cache-control', 'private, no-cache');
      return describeOptions(services, request);
    },
  );

  api.put(
    '/v1/sign-in/session',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: "Update your names and address from an outside provider's ID token",
        body: z.object({ id_token: z.string() }),
        response: { 204: z.undefined().describe('Updated') },
      },
    },
    async (request, reply) => {
      const userId = sessionUser(request);
      if (!outside) throw new HttpProblem(409, 'This site has no outside provider.');

      await outside.readIdToken(userId, request.body.id_token);
      return reply.code(204).send();
    },
  );

  api.delete(
    '/v1/sign-in/session',
    {
      config: { access: 'signed-in' },
      schema: {
        tags,
        summary: "End this token's session",
        response: { 204: z.undefined().describe('Ended') },
      },
    },
    async (request, reply) => {
      const { sessionId } = request.viewer;

      sessionUser(request);
      if (sessionId) await endSession(db, sessionId);
      else await endSignIns(db, tokenKey(bearerToken(request) ?? ''));

      return reply.code(204).send();
    },
  );
}
