import cors from '@fastify/cors';
import { HttpProblem } from '../../infra/errors';
import type { App, Feature } from '../../infra/http';
import { limitRequests } from '../../infra/http/api-rules';
import type { Services } from '../../infra/services';
import type { Authenticator } from '../access';
import { addAccountRoutes } from './account-routes';
import { AUTH_PATH } from './built-in/client';
import { addProtocolRoutes } from './built-in/protocol-routes';
import { lazyProviders } from './built-in/providers';
import { loadSecrets, type Secrets } from './built-in/secrets';
import { authenticateOwn } from './built-in/tokens';
import { addCallbackPage } from './callback-page';
import { addFormRoutes } from './forms/routes';
import { outsideSignIn } from './outside/outside-sign-in';
import { outsideProvider } from './provider-settings';
import { remember } from './remember';
import { addSessionRoutes } from './session-routes';
import { pagesOrigin, siteOrigin } from './site-origin';
import { scheduleUpkeep } from './upkeep';

export interface SignIn {
  authenticate: Authenticator;
  /** Its calls under /api. */
  apiFeature: Feature;
  /** Its paths under /auth. */
  siteFeature: Feature;
}

const MAX_FORM_BYTES = 16_384;
const JWT = /^[\w-]+\.[\w-]+\.[\w-]+$/;

function addBuiltInProvider(auth: App, services: Services, secrets: () => Promise<Secrets>): void {
  const { settings } = services;
  const providerFor = lazyProviders(services, secrets);

  // These paths take a cookie, so no other site's page may post to them.
  auth.addHook('onRequest', (request, _reply, done) => {
    const origin = pagesOrigin(settings, siteOrigin(settings, request));

    if ((request.headers.origin ?? origin) === origin) done();
    else done(new HttpProblem(403, `To sign in, open this site at ${origin}.`));
  });
  addProtocolRoutes(auth, settings, providerFor);
  addFormRoutes(auth, services, providerFor);
}

/** The built-in provider, or else the outside one that the settings name. */
export function createSignIn(services: Services): SignIn {
  const { db, settings } = services;
  const provider = outsideProvider(settings);
  const outside = provider && outsideSignIn(services, provider);
  const secrets = remember(() => loadSecrets(db));

  async function addAuthPaths(auth: App): Promise<void> {
    auth.addHook('onRoute', (route) => void (route.bodyLimit = MAX_FORM_BYTES));
    auth.addHook(
      'onSend',
      async (_request, reply) => void reply.header('cache-control', 'no-store'),
    );
    if (settings.apiUrl) {
      const origin = pagesOrigin(settings, settings.apiUrl);

      await auth.register(cors, { origin, credentials: true, methods: ['GET', 'POST'] });
    }
    await limitRequests(auth, settings);

    addCallbackPage(auth);
    if (!outside) addBuiltInProvider(auth, services, secrets);
  }

  return {
    async authenticate(token) {
      if (!JWT.test(token)) return undefined;

      return outside
        ? outside.authenticate(token)
        : authenticateOwn(services, await secrets(), token);
    },

    apiFeature(api) {
      addSessionRoutes(api, services, outside);
      addAccountRoutes(api, services, secrets);
      scheduleUpkeep(services);
    },

    async siteFeature(app) {
      await app.register(addAuthPaths, { prefix: AUTH_PATH });
    },
  };
}
