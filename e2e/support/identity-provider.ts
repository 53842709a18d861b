import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import Provider from 'oidc-provider';

export const AUDIENCE = 'urn:example:lakes';

// The library's own pages load a font from another host.
const html = (body: string) => `<!doctype html><title>Provider</title>${body}`;
const LOGIN_PAGE = html(`<form method="post"><input name="login" aria-label="Account">
  <button>Allow</button><button name="cancel" value="1">Cancel</button></form>`);

function configuration(client: object) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

  return {
    clients: [{ client_id: 'portal', ...client }],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['test'] },
    claims: { profile: ['given_name', 'family_name'], email: ['email', 'email_verified'] },
    conformIdTokenClaims: false,
    clientBasedCORS: () => true,
    ttl: {
      AccessToken: 600,
      IdToken: 600,
      RefreshToken: 600,
      Interaction: 600,
      Session: 600,
      Grant: 600,
    },
    renderError: (ctx, out) => void (ctx.body = JSON.stringify(out)),

    findAccount: (_ctx, sub) => ({
      accountId: sub,
      claims: () => ({
        sub,
        given_name: sub,
        family_name: 'Outside',
        email: `${sub}@example.org`,
        email_verified: sub !== 'unverified',
      }),
    }),

    async loadExistingGrant({ oidc }) {
      const grant = new oidc.provider.Grant({
        clientId: 'portal',
        accountId: oidc.session.accountId,
      });

      grant.addOIDCScope('openid profile email offline_access');
      grant.addResourceScope(AUDIENCE, 'profile');
      await grant.save();
      return grant;
    },

    features: {
      devInteractions: { enabled: false },
      resourceIndicators: {
        getResourceServerInfo: () => ({
          scope: 'profile',
          audience: AUDIENCE,
          accessTokenFormat: 'jwt',
        }),
      },
      rpInitiatedLogout: {
        logoutSource(ctx, form) {
          ctx.body = html(
            `${form}<button form="op.logoutForm" name="logout" value="yes">Sign out</button>`,
          );
        },
      },
    },
  };
}

/** oidc-provider on loopback. It answers once `register` has told it about its one client. */
export async function startIdentityProvider() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const issuer = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;

  function register(client: object) {
    const provider = new Provider(issuer, configuration(client));
    const answer = provider.callback();

    listener.on('request', async (request, response) => {
      if (!request.url!.startsWith('/interaction/')) return answer(request, response);
      if (request.method === 'GET')
        return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);

      const form = new URLSearchParams(await text(request));
      const result = form.has('cancel')
        ? { error: 'access_denied' }
        : { login: { accountId: form.get('login') }, consent: {} };
      return provider.interactionFinished(request, response, result);
    });
  }

  function stop() {
    listener.close();
    listener.closeAllConnections();
  }

  return { issuer, register, stop };
}

export async function allowAtProvider(page: Page, account: string) {
  await page.getByRole('textbox', { name: 'Account' }).fill(account);
  await page.getByRole('button', { name: 'Allow' }).click();
}
