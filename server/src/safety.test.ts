import { createVerifier } from './features/sign-in/outside/verifier';
import { readSettings } from './infra/settings';
import { startLocalServer, type LocalServer } from './infra/testing/local-server';
import { createTestApp, type TestApp } from './testing';
import { createScene, picture, publishedId } from './testing/permissions/scene';

const SITE = 'https://lakes.example.org';
const SCRIPT = '<script>alert(1)</script>';

let t: TestApp;
/** A service that an operator has named, which redirects everything to one that nobody has. */
let named: LocalServer;
let unnamed: LocalServer;
const calls = { named: 0, unnamed: 0 };

beforeAll(async () => {
  unnamed = await startLocalServer((_, response) => response.end(String((calls.unnamed += 1))));
  named = await startLocalServer(({ url }, response) => {
    calls.named += 1;
    response.writeHead(302, { location: unnamed.url + url }).end();
  });
  t = await createTestApp({
    env: {
      TERN_LOG_LEVEL: 'silent',
      TERN_PUBLIC_URL: SITE,
      TERN_FEDERATED_ISSUER: named.url,
      TERN_FEDERATED_CLIENT_ID: 'lakes',
    },
  });
});
afterAll(() => Promise.all([t, named, unnamed].map((one) => one.close())));

test.each([
  ...['/map', '/no/such/page', '/assets/none.js', '/site.json', '/webcam/frame', '/healthz'],
  ...['/api/docs', '/api/v1/organizations', '/api/v1/user', '/api/v1/unsubscribe/none'],
  ...['/erddap/index.html', '/erddap/none', '/auth/callback', '/auth/jwks'],
])('%s has the usual headers, and runs no script but our own', async (url) => {
  const { headers } = await t.get(url);
  const policy = String(headers['content-security-policy']);

  expect(headers).toMatchObject({
    'strict-transport-security': expect.stringContaining('max-age='),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    'cross-origin-opener-policy': 'same-origin',
    'referrer-policy': expect.stringMatching(/^(strict-origin|no-referrer$)/),
    'permissions-policy': expect.stringContaining('camera=()'),
  });
  expect(policy).toMatch(/default-src '(none|self)';.*frame-ancestors '(none|self)'/);
  expect(policy).not.toMatch(/script-src[^;]*(unsafe|\*|http|data:|blob:)/);
});

test('an address that the router refuses has a policy too', async () => {
  expect((await t.get('/api/v1/platforms/%E0/events')).headers).toMatchObject({
    'content-security-policy': expect.stringContaining("default-src 'none'"),
    'x-content-type-options': 'nosniff',
  });
});

describe('an upload', () => {
  const put = (url: string, payload: string | Buffer, { headers } = t.operator) =>
    t.app.inject({ method: 'PUT', url, payload, headers });

  it('is encoded anew if it is a picture', async () => {
    const file = Buffer.concat([await picture(), Buffer.from(SCRIPT)]);
    const own = (await put('/api/v1/user/picture', file, await t.addUser())).json().picture;
    const shared = await t.post('/api/v1/sharing/upload-file', { png: file.toString('base64') });
    const [id] = shared.json().message;

    for (const url of [`pictures/${own.split('/').at(-1)}`, `sharing/${id}.png`]) {
      const { headers, body } = await t.get(`/api/v1/${url}`);

      expect(headers['content-type']).toMatch(/^image\/(webp|png)$/);
      expect(body).not.toContain(SCRIPT);
    }
  });

  it.each(['page.html', 'drawing.svg'])('is only saved if it is a file, as %s', async (name) => {
    const url = `/api/v1/datasets/${await publishedId(createScene(t))}/files?filename=${name}`;

    await put(url, SCRIPT);
    expect((await t.get(url)).headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment;/),
      'content-security-policy': expect.stringContaining('sandbox'),
    });
  });
});

describe('outgoing requests', () => {
  const PREVIEW = '/api/v1/feeds/erddap/datasets/preview';
  const dataset = ({ url }: LocalServer) => ({ url: `${url}/erddap/tabledap/pier.html` });
  const TOKEN = `${Buffer.from('{"alg":"ES256"}').toString('base64url')}.e30.AAAA`;

  it.each<[string, () => Promise<unknown>]>([
    ['an ERDDAP server', () => t.post(PREVIEW, dataset(named))],
    ['a federated provider', () => t.post('/auth/federated', {}, t.visitor)],
    [
      'an outside provider',
      () => createVerifier(named.url, t.services.log)(TOKEN, 'a').catch(String),
    ],
  ])('do not follow %s to another origin', async (_, call) => {
    Object.assign(calls, { named: 0, unnamed: 0 });
    await call();

    expect(calls.named).toBeGreaterThan(0);
    expect(calls.unnamed).toBe(0);
  });

  it("go nowhere that a group's admin names", async () => {
    const admin = await t.addUser({ organizationId: await t.addGroup(), role: 'admin' });

    expect((await t.post(PREVIEW, dataset(unnamed), admin)).statusCode).toBe(403);
    expect(calls.unnamed).toBe(0);
  });
});

test('no secret has a default', () => {
  const defaults = Object.entries(readSettings({})).filter(([, value]) => value !== undefined);

  expect(defaults.filter(([name]) => /(token|secret|password|key)$/i.test(name))).toEqual([]);
});
