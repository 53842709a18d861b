import { oauthProvider } from '@better-auth/oauth-provider';
import { DAY_SECONDS, links } from '@tern/shared/domain';
import { betterAuth, type BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { jwt } from 'better-auth/plugins/jwt';
import { CamelCasePlugin } from 'kysely';
import { z } from 'zod';
import type { Services } from '../../../infra/services';
import { digest } from '../digest';
import { ensureUser } from '../identities/users';
import { federatedProvider } from '../provider-settings';
import { pagesOrigin } from '../site-origin';
import { AUTH_PATH, CALLBACK_PATH, CLIENT, SIGNING_ALGORITHM } from './client';
import { federation, refuseUnverified } from './federation';
import type { Secrets } from './secrets';

export interface Provider {
  handle(request: Request): Promise<Response>;
  /** Resolves to the cookies that hold the new session. */
  startSession(identityId: string): Promise<string[]>;
}

const CODE_SECONDS = 120;
const NAME_FIELD = { type: 'string', required: false } as const;

const sessions = {
  id: 'tern-sessions',
  endpoints: {
    startSession: createAuthEndpoint.serverOnly(
      { method: 'POST', body: z.object({ identityId: z.string() }) },
      async (ctx) => {
        const { internalAdapter } = ctx.context;
        const user = await internalAdapter.findUserById(ctx.body.identityId);
        if (!user) throw new Error('The identity was deleted while it signed in.');

        await setSessionCookie(ctx, {
          user,
          session: await internalAdapter.createSession(user.id),
        });
        return {};
      },
    ),
  },
} satisfies BetterAuthPlugin;

function signing({ keyId, publicKey, privateKey }: Secrets): ReturnType<typeof jwt> {
  const key = {
    id: keyId,
    alg: SIGNING_ALGORITHM,
    publicKey: JSON.stringify(publicKey.export({ format: 'jwk' })),
    privateKey: JSON.stringify(privateKey.export({ format: 'jwk' })),
    createdAt: new Date(0),
  } as const;

  return jwt({
    jwks: { keyPairConfig: { alg: SIGNING_ALGORITHM }, disablePrivateKeyEncryption: true },
    adapter: { getJwks: () => Promise.resolve([key]) },
    disableSettingJwtHeader: true,
  });
}

function openIdConnect(redirectUri: string, tokenSeconds: number): BetterAuthPlugin {
  const shell = {
    clientId: CLIENT.id,
    redirectUris: [redirectUri],
    tokenEndpointAuthMethod: 'none' as const,
    skipConsent: true,
  };

  return oauthProvider({
    loginPage: links.logIn(),
    consentPage: links.logIn(),
    scopes: CLIENT.scopes,
    grantTypes: ['authorization_code'],
    resources: [CLIENT.audience],
    enforcePerClientResources: false,
    codeExpiresIn: CODE_SECONDS,
    accessTokenExpiresIn: tokenSeconds,
    idTokenExpiresIn: tokenSeconds,
    // By default, any port of a loopback host would do.
    validateRedirectUri: (uri) => uri === redirectUri,
    extensions: [
      { clientDiscovery: { id: 'shell', matches: (id) => id === CLIENT.id, resolve: () => shell } },
    ],
  });
}

/** better-auth, at one origin. It keeps sessions, and speaks OpenID Connect in both directions. */
export async function createProvider(
  { db, settings, log }: Services,
  secrets: Secrets,
  origin: string,
  isFederating: boolean,
): Promise<Provider> {
  const pages = pagesOrigin(settings, origin);
  const callbackUrl = pages + AUTH_PATH + CALLBACK_PATH;
  const federated = federatedProvider(settings);
  const noTokens = { accessToken: null, refreshToken: null, idToken: null };

  const auth = betterAuth({
    baseURL: origin,
    basePath: AUTH_PATH,
    trustedOrigins: [pages],
    secret: secrets.secret,
    database: { db: db.withPlugin(new CamelCasePlugin()), type: 'postgres', transaction: false },
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    logger: {
      level: 'error',
      log: (_level, message, cause: unknown) => log.warn({ err: cause }, `Sign-in: ${message}`),
    },
    // Left to itself it prints errors to the console. Thrown, a refusal is still its usual reply.
    onAPIError: { errorURL: callbackUrl, throw: true },
    advanced: {
      // Cookies ignore ports, so two sites on one machine would otherwise sign each other out.
      cookiePrefix: `tern-${digest(secrets.secret).slice(0, 6)}`,
      defaultCookieAttributes: { path: AUTH_PATH },
      disableOriginCheck: false,
      ipAddress: { disableIpTracking: true },
      database: { validateSchema: false },
    },

    user: {
      modelName: 'authIdentities',
      additionalFields: { givenName: NAME_FIELD, familyName: NAME_FIELD },
      validateUserInfo: refuseUnverified,
    },
    session: { modelName: 'authSessions', expiresIn: settings.sessionDays * DAY_SECONDS },
    account: { modelName: 'authAccounts', updateAccountOnSignIn: false },
    verification: { modelName: 'authVerifications' },
    databaseHooks: {
      account: { create: { before: () => Promise.resolve({ data: noTokens }) } },
      session: {
        create: {
          async before({ userId }) {
            await ensureUser(db, userId, federated?.name);
            return { data: { userAgent: null } };
          },
        },
      },
    },

    plugins: [
      sessions,
      signing(secrets),
      openIdConnect(callbackUrl, settings.accessTokenSeconds),
      ...(federated && isFederating ? [federation(federated)] : []),
    ],
  });
  await auth.$context;

  return {
    handle: auth.handler,
    async startSession(identityId) {
      const { headers } = await auth.api.startSession({
        body: { identityId },
        returnHeaders: true,
      });

      return headers.getSetCookie();
    },
  };
}
