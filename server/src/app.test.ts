import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import type { Feature } from './infra/http';
import { createTestApp, type TestApp } from './testing';

const faulty: Feature = (api) => {
  api.get('/faulty', { config: { access: 'public' } }, () => {
    throw new Error('a secret');
  });
};

describe('every API reply', () => {
  let t: TestApp;

  beforeAll(async () => {
    const env = { TERN_MAX_JSON_BYTES: '2000', TERN_LOG_LEVEL: 'silent' };

    t = await createTestApp({ env, features: [faulty] });
    for (let count = 0; count < 12; count++) await t.addPlatform();
  });
  afterAll(() => t.close());

  // The first comes from the cache, and the second does not.
  describe.each(['/api/v1/obs-datasets', '/api/v1/organizations'])('of %s', (url) => {
    it('is open to any origin, and can be revalidated', async () => {
      const { headers } = await t.app.inject({ url, headers: { origin: 'https://example.org' } });
      const again = await t.app.inject({ url, headers: { 'if-none-match': headers.etag } });

      expect(headers).toMatchObject({
        'access-control-allow-origin': '*',
        'cache-control': 'public, no-cache',
        'x-content-type-options': 'nosniff',
        vary: expect.stringContaining('authorization'),
      });
      expect([again.statusCode, again.body]).toEqual([304, '']);
    });

    it.each([
      ['gzip, deflate, br', 'br', brotliDecompressSync],
      ['gzip', 'gzip', gunzipSync],
      ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
    ])('is compressed for %s', async (accepted, encoding, unpack) => {
      const reply = await t.app.inject({ url, headers: { 'accept-encoding': accepted } });

      expect(reply.headers['content-encoding']).toBe(encoding);
      expect(String(reply.headers.vary)).toMatch(
        /authorization.*accept-encoding|accept-encoding.*authorization/,
      );
      expect(unpack(reply.rawPayload).toString()).toBe((await t.get(url)).body);
    });

    it('is never stored when signed in', async () => {
      expect((await t.get(url, t.operator)).headers['cache-control']).toBe('private, no-store');
    });
  });

  it('asks nothing of plain http, and does not call real data a demo', async () => {
    const { headers } = await t.get('/api/v1/organizations');

    expect(headers).not.toHaveProperty('strict-transport-security');
    expect(headers).not.toHaveProperty('cross-origin-opener-policy');
    expect(headers).not.toHaveProperty('x-tern-data');
  });

  it('answers a preflight', async () => {
    const reply = await t.app.inject({
      method: 'OPTIONS',
      url: '/api/v1/platforms',
      headers: {
        origin: 'https://example.org',
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization',
      },
    });

    expect(reply.statusCode).toBe(204);
    expect(reply.headers['access-control-allow-headers']).toBe('authorization');
  });

  const json = 'application/json';
  it.each([
    [404, 'no call GET /api/v9/nothing', '/api/v9/nothing'],
    [400, 'orgId: must be a whole number', '/api/v1/obs-datasets?orgId=x'],
    [400, 'id: must be a whole number', '/api/v1/platforms/99999999999/events'],
    [400, 'not a valid url', '/api/v1/platforms/%E0%A4/events'],
    [400, 'not valid JSON', '/api/v1/platforms', '{"a":', json],
    [422, 'body: expected object', '/api/v1/platforms', '[]', json],
    [413, 'limit of 2,000 bytes', '/api/v1/platforms', `"${'x'.repeat(2000)}"`, json],
    [415, 'Content-Type: application/json', '/api/v1/platforms', 'a=1', 'text/plain'],
    [500, 'Something went wrong', '/api/faulty'],
  ] as [number, string, string, string?, string?][])(
    'is a %i problem that says: %s',
    async (...row) => {
      const [status, cause, url, payload, type] = row;
      const headers = { ...t.operator.headers, ...(type && { 'content-type': type }) };
      const reply = await t.app.inject({ method: payload ? 'POST' : 'GET', url, payload, headers });

      expect(reply.statusCode).toBe(status);
      expect(reply.headers['content-type']).toContain('application/problem+json');
      expect(reply.json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
      expect(reply.body).not.toContain('secret');
    },
  );
});

describe('a demo behind one proxy, limited to 3 requests a minute', () => {
  let t: TestApp;

  beforeAll(async () => {
    const env = { TERN_MODE: 'demo', TERN_RATE_LIMIT: '3', TERN_TRUSTED_PROXIES: '1' };
    t = await createTestApp({ env });
  });
  afterAll(() => t.close());

  const from = (address: string, url: string, headers = {}) =>
    t.app.inject({ url, headers: { 'x-forwarded-for': address, ...headers } });

  it('labels replies and errors alike', async () => {
    for (const url of ['/api/v1/obs-datasets', '/api/nothing']) {
      expect((await from('192.0.2.9', url)).headers['x-tern-data']).toBe('demo');
    }
  });

  it("counts an address's every API request, but not the operator's", async () => {
    const url = '/api/v1/organizations';
    await from('192.0.2.1', url);
    await from('192.0.2.1', '/api/nothing');
    await from('192.0.2.1', url, { authorization: 'Bearer wrong' });

    const refused = await from('198.51.100.7, 192.0.2.1', url);
    expect(refused.statusCode).toBe(429);
    expect(refused.json().detail).toContain('3 requests a minute');
    expect(refused.headers).toHaveProperty('retry-after');

    expect((await from('192.0.2.1', url, t.operator.headers)).statusCode).toBe(200);
    expect((await from('192.0.2.1', '/healthz')).statusCode).toBe(200);
    expect((await from('192.0.2.2', url)).statusCode).toBe(200);
  });
});
