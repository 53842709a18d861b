import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpProblem } from '../../../infra/errors';
import type { App } from '../../../infra/http';
import type { Settings } from '../../../infra/settings';
import { federatedProvider } from '../provider-settings';
import { pagesOrigin, siteOrigin } from '../site-origin';
import { PROVIDERS } from '../tables';
import { AUTH_PATH, CALLBACK_PATH } from './client';
import type { ProviderFor } from './providers';

/** All of better-auth that can be reached from outside, besides federation. */
const OPEN_ENDPOINTS = [
  ['GET', '/.well-known/openid-configuration'],
  ['GET', '/jwks'],
  ['GET', '/oauth2/authorize'],
  ['POST', '/oauth2/token'],
  ['GET', '/oauth2/userinfo'],
  ['POST', '/sign-out'],
] as const;

const FORM = 'application/x-www-form-urlencoded';
const PASSED_HEADERS = ['accept', 'authorization', 'content-type', 'cookie', 'origin'];
const config = { access: 'public' } as const;

function asFetchRequest(url: string, request: FastifyRequest, body = request.body): Request {
  const headers = PASSED_HEADERS.flatMap((name): [string, string][] => {
    const value = request.headers[name];
    return typeof value === 'string' ? [[name, value]] : [];
  });

  return new Request(url, {
    method: request.method === 'HEAD' ? 'GET' : request.method,
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

async function relay(response: Response, reply: FastifyReply): Promise<FastifyReply> {
  for (const [name, value] of response.headers) reply.header(name, value);

  return reply.code(response.status).send(await response.text());
}

export function addProtocolRoutes(auth: App, settings: Settings, providerFor: ProviderFor): void {
  const forward =
    (isFederating: boolean) => async (request: FastifyRequest, reply: FastifyReply) => {
      const provider = await providerFor(request, isFederating);
      const url = siteOrigin(settings, request) + request.url;

      return relay(await provider.handle(asFetchRequest(url, request)), reply);
    };

  auth.addContentTypeParser(FORM, { parseAs: 'string' }, (_request, body, done) =>
    done(null, body),
  );
  for (const [method, url] of OPEN_ENDPOINTS) {
    auth.route({ method, url, config, handler: forward(false) });
  }

  const federated = federatedProvider(settings);
  if (!federated) return;

  auth.get(`${CALLBACK_PATH}/${PROVIDERS.federated}`, { config }, forward(true));

  // The caller chooses nothing: neither the provider, nor where it sends people afterwards.
  auth.post('/federated', { config }, async (request, reply) => {
    const origin = siteOrigin(settings, request);
    const callbackUrl = pagesOrigin(settings, origin) + AUTH_PATH + CALLBACK_PATH;
    const provider = await providerFor(request, true);
    const response = await provider.handle(
      asFetchRequest(`${origin}${AUTH_PATH}/sign-in/social`, request, {
        provider: PROVIDERS.federated,
        callbackURL: callbackUrl,
        errorCallbackURL: callbackUrl,
        disableRedirect: true,
      }),
    );

    if (!response.ok) throw new HttpProblem(502, `${federated.name} could not be reached.`);
    return relay(response, reply);
  });
}
