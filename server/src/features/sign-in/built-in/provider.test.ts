import { generateKeyPairSync, type KeyObject } from 'node:crypto';
import { SignJWT, UnsecuredJWT, createLocalJWKSet, decodeJwt, jwtVerify } from 'jose';
import { createTestApp, type TestApp } from '../../../testing';
import { PASSWORD, addAccount, getUser, openBrowser } from '../testing/browser';
import { loadSecrets } from './secrets';

let site: TestApp;

beforeAll(async () => {
  site = await createTestApp({ env: { TERN_LOG_LEVEL: 'silent' } });
  await addAccount(site, 'paddler');
});
afterAll(() => site.close());

const statusOf = async (token?: string) => (await getUser(site, token)).statusCode;

test.each(['http://localhost:8080', 'http://127.0.0.1:8080'])('signs in at %s', async (origin) => {
  const browser = openBrowser(site, origin);
  const token = await browser.signIn('paddler');
  const discovery = (await browser.send({ url: '/auth/.well-known/openid-configuration' })).json();
  const keys = (await browser.send({ url: '/auth/jwks' })).json();

  expect(discovery).toMatchObject({ issuer: `${origin}/auth`, jwks_uri: `${origin}/auth/jwks` });
  expect(keys.keys[0]).not.toHaveProperty('d');
  await jwtVerify(token, createLocalJWKSet(keys), { issuer: discovery.issuer });
  expect((await getUser(site, token)).json()).toMatchObject({ preferred_username: 'paddler' });

  const headers = { authorization: `Bearer ${token}` };
  const info = await browser.send({ url: '/auth/oauth2/userinfo', headers });
  expect(info.json()).toMatchObject({ email: 'paddler@example.org', email_verified: true });
});

test('prints nothing beside the log, at a refusal or at a failure', async () => {
  const browser = openBrowser(site);
  await browser.signIn('paddler');
  const printers = (['error', 'warn', 'log'] as const).map((name) => jest.spyOn(console, name));
  const exchange = async () => (await browser.exchange({ ...request, code: 'wrong' })).statusCode;
  const request = await browser.authorize();

  try {
    expect(await exchange()).toBe(400);
    expect((await browser.send({ url: '/auth/oauth2/userinfo' })).statusCode).toBe(401);

    await site.db.schema.alterTable('auth_verifications').renameTo('lost').execute();
    expect(await exchange()).toBe(500);
    expect(printers.flatMap(({ mock }) => mock.calls)).toEqual([]);
  } finally {
    for (const printer of printers) printer.mockRestore();
    await site.db.schema.alterTable('lost').renameTo('auth_verifications').execute();
  }
});

test('the cookie is for /auth alone and hidden from scripts, and no address is kept', async () => {
  const reply = await openBrowser(site).post('sign-in', { login: 'paddler', password: PASSWORD });
  const sessions = await site.db.selectFrom('auth_sessions').selectAll().execute();

  expect(reply.cookies).toMatchObject([{ path: '/auth', httpOnly: true, sameSite: 'Lax' }]);
  expect(JSON.stringify(sessions)).not.toMatch(/127\.0\.0\.1|lightMyRequest/);
});

test('refuses a token with anything wrong in it', async () => {
  const browser = openBrowser(site);
  const real = decodeJwt(await browser.signIn('paddler'));
  const { privateKey, publicKey } = await loadSecrets(site.db);
  const now = Math.floor(Date.now() / 1000);
  const sign = (change: object, key: KeyObject | Uint8Array = privateKey, header = {}) =>
    new SignJWT({ ...real, ...change })
      .setProtectedHeader({ alg: 'RS256', typ: 'at+jwt', ...header })
      .sign(key);

  await addAccount(site, 'other');
  const other = decodeJwt(await openBrowser(site).signIn('other'));
  const publicPem = Buffer.from(publicKey.export({ type: 'spki', format: 'pem' }));
  const bad = {
    'another key': sign({}, generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey),
    'the public key as a secret': sign({}, new Uint8Array(publicPem), { alg: 'HS256' }),
    'no signature': new UnsecuredJWT(real).encode(),
    'another issuer': sign({ iss: 'https://example.org/auth' }),
    'another audience': sign({ aud: 'urn:other' }),
    expired: sign({ exp: now - 60 }),
    'no end': sign({ exp: undefined }),
    'not yet valid': sign({ nbf: now + 600 }),
    'no session': sign({ sid: undefined }),
    "another's session": sign({ sub: other.sub }),
    'an ID token': (await browser.exchange(await browser.authorize())).json().id_token,
    'not a token': 'a.b.c',
  };

  expect(await statusOf(await sign({}))).toBe(200);
  for (const [fault, token] of Object.entries(bad)) {
    const { status, msg } = (await getUser(site, await token)).json();
    expect([fault, status, msg]).toEqual([fault, 401, 'Signature verification failed']);
  }
});

test("signing out ends that session's tokens, and no other's", async () => {
  const [here, there] = [openBrowser(site), openBrowser(site)];
  const tokens = [await here.signIn('paddler'), await here.token(), await there.signIn('paddler')];

  expect((await here.post('sign-out')).statusCode).toBe(200);
  expect(await Promise.all(tokens.map(statusOf))).toEqual([401, 401, 200]);
  expect(await here.token()).toBeUndefined();

  const headers = { authorization: `Bearer ${tokens[2]}` };
  await site.app.inject({ method: 'DELETE', url: '/api/v1/sign-in/session', headers });
  expect(await statusOf(tokens[2])).toBe(401);
  expect(await there.token()).toBeUndefined();
});

test('a session lasts while it is used, and then runs out', async () => {
  const browser = openBrowser(site);
  const token = await browser.signIn('paddler');
  const endIn = (ms: number) =>
    site.db
      .updateTable('auth_sessions')
      .set({ expires_at: new Date(Date.now() + ms) })
      .execute();

  await endIn(3_600_000);
  await browser.token();
  const { expires_at } = await site.db
    .selectFrom('auth_sessions')
    .select('expires_at')
    .where('id', '=', String(decodeJwt(token).sid))
    .executeTakeFirstOrThrow();
  expect(expires_at.getTime() - Date.now()).toBeGreaterThan(29 * 86_400_000);

  await endIn(-1000);
  expect(await statusOf(token)).toBe(401);
  expect(await browser.token()).toBeUndefined();
});

test('a code needs PKCE, works once, and goes only to the callback page', async () => {
  const browser = openBrowser(site);
  await browser.signIn('paddler');

  for (const change of [
    { redirect_uri: 'https://example.org/auth/callback' },
    { redirect_uri: 'http://localhost:9999/auth/callback' },
    { code_challenge_method: 'plain' },
    { scope: 'openid offline_access' },
    { client_id: 'other' },
  ] as Record<string, string>[]) {
    const { code, answer } = await browser.authorize(change);
    expect([change, code, answer.origin]).toEqual([change, null, 'http://localhost:8080']);
  }

  const stolen = await browser.exchange({
    ...(await browser.authorize()),
    verifier: 'x'.repeat(43),
  });
  expect(stolen.json().error).toMatch(/^invalid_/);

  const grant = await browser.authorize();
  expect((await browser.exchange(grant)).json()).not.toHaveProperty('refresh_token');
  expect((await browser.exchange(grant)).json().error).toBe('invalid_grant');
});

test("the rest of better-auth's endpoints are closed", async () => {
  const browser = openBrowser(site);
  await browser.signIn('paddler');

  for (const path of ['sign-up/email', 'update-user', 'oauth2/create-client', 'federated']) {
    expect([path, (await browser.post(path)).statusCode]).toEqual([path, 404]);
  }
  expect((await browser.send({ url: '/auth/token' })).body).not.toContain('eyJ');
});

test("refuses another site's page, and a host name that no setting gives", async () => {
  const payload = { login: 'paddler', password: PASSWORD };
  const headers = { origin: 'https://example.org' };
  const foreign = await openBrowser(site).send({
    method: 'POST',
    url: '/auth/sign-in',
    payload,
    headers,
  });
  const unnamed = await openBrowser(site, 'http://example.org').post('sign-in', payload);

  expect(foreign.json().detail).toBe('To sign in, open this site at http://localhost:8080.');
  expect(unnamed.json().detail).toContain('TERN_PUBLIC_URL');
});
