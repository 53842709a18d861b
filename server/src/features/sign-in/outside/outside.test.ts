import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SignJWT } from 'jose';
import { createTestApp, type TestApp } from '../../../testing';
import { getUser, openBrowser } from '../testing/browser';

const newKeys = () => generateKeyPairSync('ec', { namedCurve: 'P-256' });
const keys = newKeys();
const now = Math.floor(Date.now() / 1000);

let site: TestApp;
let issuer: string;
let isDown = false;

// The browser tests use a whole provider. This one signs what no real one would.
const provider = createServer((request, response) => {
  const reply =
    request.url === '/keys'
      ? { keys: [keys.publicKey.export({ format: 'jwk' })] }
      : { issuer, jwks_uri: `${issuer}keys` };

  response.writeHead(isDown ? 503 : 200).end(JSON.stringify(reply));
});

const sign = (change = {}, key = keys.privateKey) =>
  new SignJWT({ iss: issuer, aud: 'lakes', sub: 'one', iat: now - 5, exp: now + 600, ...change })
    .setProtectedHeader({ alg: 'ES256' })
    .sign(key);

beforeAll(async () => {
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  issuer = `http://127.0.0.1:${(provider.address() as AddressInfo).port}/`;
  site = await createTestApp({
    env: { TERN_OIDC_ISSUER: issuer, TERN_OIDC_CLIENT_ID: 'portal', TERN_OIDC_AUDIENCE: 'lakes' },
  });
});
afterAll(async () => {
  provider.close();
  provider.closeAllConnections();
  await site.close();
});

test('a provider that is down is an outage, and the first calls after it make one user', async () => {
  const token = await sign({ email: 'One@example.org', role: 'admin' });

  isDown = true;
  expect((await getUser(site, token)).statusCode).toBe(503);

  isDown = false;
  const [first, second] = await Promise.all([getUser(site, token), getUser(site, token)]);
  expect(first.json()).toMatchObject({
    email: 'one@example.org',
    email_verified: false,
    role: 'user',
  });
  expect(second.json().user_id).toBe(first.json().user_id);
});

test.each([
  ['another key', () => sign({}, newKeys().privateKey)],
  ['another issuer', () => sign({ iss: 'https://example.org/' })],
  ['another audience', () => sign({ aud: 'portal' })],
  ['its time past', () => sign({ exp: now - 60 })],
  ['its time to come', () => sign({ nbf: now + 600 })],
  ['no end', () => sign({ exp: undefined })],
  ['no subject', () => sign({ sub: undefined })],
])('refuses a token with %s', async (_fault, make) => {
  expect((await getUser(site, await make())).json()).toMatchObject({
    status: 401,
    msg: 'Signature verification failed',
  });
});

test("names come only from the user's own ID token", async () => {
  const headers = { authorization: `Bearer ${await sign()}` };
  const send = async (sub: string) => {
    const payload = { id_token: await sign({ aud: 'portal', sub, given_name: sub }) };
    return site.app.inject({ method: 'PUT', url: '/api/v1/sign-in/session', headers, payload });
  };

  expect([(await send('one')).statusCode, (await send('two')).statusCode]).toEqual([204, 422]);
  expect((await getUser(site, await sign())).json().given_name).toBe('one');
});

test("a deleted account's token does not bring it back", async () => {
  const token = await sign({ sub: 'leaving' });
  const headers = { authorization: `Bearer ${token}` };

  expect(
    (await site.app.inject({ method: 'DELETE', url: '/api/v1/user', headers })).statusCode,
  ).toBe(204);
  expect((await getUser(site, token)).statusCode).toBe(401);
});

test('the built-in provider is off', async () => {
  const created = await site.post('/api/v1/accounts', {
    email: 'a@example.org',
    password: 'Lake-effect',
  });

  expect((await openBrowser(site).post('sign-up')).statusCode).toBe(404);
  expect(created.json().detail).toContain('TERN_OIDC_ISSUER');
});
