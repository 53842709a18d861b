import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { readSettings } from './infra/settings';
import { createTestApp, type Caller, type TestApp } from './testing';
import * as scene from './testing/permissions/scene';
import { PERMISSIONS } from './testing/permissions/table';
import { watchWrites } from './testing/watch-writes';

const MEGABYTE = 1024 * 1024;

const PICTURE_ROUTES = Object.entries(PERMISSIONS)
  .map(([route, line]) => [route, [line].flat()[1]] as const)
  .filter(([, call]) => call?.body === scene.picture);

test('the limits are as published', () => {
  expect(readSettings({})).toMatchObject({
    maxJsonBytes: 10 * MEGABYTE,
    maxPushReadings: 100_000,
    maxFileBytes: 200 * MEGABYTE,
    maxUnpackedBytes: 1024 * MEGABYTE,
    maxImageBytes: 10 * MEGABYTE,
    maxImagePixels: 40_000_000,
    maxSeriesValues: 2_000_000,
    maxFutureSeconds: 3600,
    rateLimit: 1200,
    maxSignInAttempts: 10,
  });
});

describe('a site with small limits', () => {
  let t: TestApp;
  let user: Caller;
  let id: number;
  let changes: () => Promise<string[]>;

  const wind = (timestamp: number) => ({ timestamp, standard_name: 'wind_speed', value: 3 });
  const readings = (length: number) =>
    Array.from({ length }, (_, at) => wind(1_719_792_000 + at * 600));
  const send = (method: string, url: string, payload, headers = {}) =>
    t.app.inject({ method, url, payload, headers: { ...user.headers, ...headers } });
  const push = (payload, headers = {}) =>
    send('POST', `/api/v1/obs-datasets/${id}/obs`, payload, {
      'content-type': 'application/json',
      ...headers,
    });
  const padded = (bytes: number) => JSON.stringify({ observations: readings(1) }).padEnd(bytes);
  const importFile = (payload) => send('POST', `/api/v1/obs-datasets/${id}/imports`, payload);
  const file = (bytes: number) => 'time,Wind speed (m/s)\n2024-07-01T00:00Z,3'.padEnd(bytes, '\n');
  const setPicture = (payload: Buffer) => send('PUT', '/api/v1/user/picture', payload);
  const picture = (width: number) =>
    sharp({ create: { width, height: 1, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();

  beforeAll(async () => {
    t = await createTestApp({
      env: {
        TERN_MAX_JSON_BYTES: '1000',
        TERN_MAX_PUSH_READINGS: '5',
        TERN_MAX_FILE_BYTES: '2000',
        TERN_MAX_UNPACKED_BYTES: `${MEGABYTE / 8}`,
        TERN_MAX_IMAGE_BYTES: '3000',
        TERN_MAX_IMAGE_PIXELS: '50',
        TERN_MAX_SERIES_VALUES: '4',
        TERN_MAX_FUTURE_SECONDS: '600',
        TERN_MAX_SIGN_IN_ATTEMPTS: '1',
        TERN_RATE_LIMIT: '60',
      },
    });
    user = await t.addUser({ siteAdmin: true });
    ({ obs_dataset_id: id } = await t.addPlatform());
    changes = await watchWrites(t);
  });
  afterAll(() => t.close());

  // prettier-ignore
  test.each([
    ['a JSON body', 1000, 413, '1,000 bytes', (size) => push(padded(size))],
    ['a gzipped JSON body', 1000, 413, '1,000 bytes', (size) => push(gzipSync(padded(size)), { 'content-encoding': 'gzip' })],
    ['a push', 5, 413, '5 readings', (size) => push({ observations: readings(size) })],
    ['a file', 2000, 413, 'TERN_MAX_FILE_BYTES', (size) => importFile(file(size))],
    ['an unpacked file', MEGABYTE / 8, 413, '0.125 MB unpacked', (size) => importFile(gzipSync(file(size)))],
    ["a picture's file", 3000, 413, 'TERN_MAX_IMAGE_BYTES', async (size) => setPicture(Buffer.concat([await picture(1)], size))],
    ["a picture's area", 50, 422, 'TERN_MAX_IMAGE_PIXELS', async (size) => setPicture(await picture(size))],
  ])('%s may be %i, and one more is refused whole', async (_, limit, status, name, attempt) => {
    await changes();

    const refused = await attempt(limit + 1);
    expect(refused.json()).toMatchObject({ status, detail: expect.stringContaining(name) });
    expect(await changes()).toEqual([]);

    expect((await attempt(limit)).statusCode).toBe(200);
  });

  test.each(PICTURE_ROUTES)(
    '%s keeps to the limits, and stores a new WebP',
    async (route, call) => {
      const [method, template] = route.split(' ');
      const ids = await scene.fill({ ...call, body: null }, scene.createScene(t));
      const url = `/api${template.replace(/{(\w+)}/g, (_, name) => ids[name])}`;
      const upload = (payload) =>
        t.app.inject({ method, url, payload, headers: user.headers, remoteAddress: '192.0.2.9' });
      const create = { width: 1, height: 1 + (route.length % 49), channels: 3, background: 'navy' };
      const small = await sharp({ create }).png().toBuffer();

      await changes();
      expect((await upload(Buffer.concat([small], 3001))).statusCode).toBe(413);
      expect((await upload(await picture(51))).body).toContain('TERN_MAX_IMAGE_PIXELS');
      expect(
        (await upload('<svg xmlns="http://www.w3.org/2000/svg"/>')).statusCode,
      ).toBeGreaterThan(400);
      expect(await changes()).toEqual([]);

      const before = await t.services.blobs.list('');
      await upload(Buffer.concat([small, Buffer.from('<script>')]));
      const keys = (await t.services.blobs.list('')).filter((key) => !before.includes(key));

      expect(keys).not.toEqual([]);
      for (const key of keys) {
        const stored = String(await t.services.blobs.read(key));

        expect(stored).toContain('WEBP');
        expect(stored).not.toContain('<script>');
      }
    },
  );

  test('a series that is too long points to maxPoints and CSV, and both work', async () => {
    const { obs_dataset_id: own } = await t.addPlatform();
    const range = `obsDatasetId=${own}&startDate=2024-07-01`;

    await t.post(`/api/v1/obs-datasets/${own}/obs`, { observations: readings(5) });
    expect(await changes()).not.toEqual([]);

    for (const version of ['v1', 'v2']) {
      expect((await t.get(`/api/${version}/obs?${range}`)).json()).toMatchObject({
        status: 422,
        detail: expect.stringMatching(/limit of 4 values.*maxPoints.*CSV/),
      });
    }

    const csv = await t.get(`/api/v1/obs-datasets/${own}/obs.csv?startDate=2024-07-01`);
    expect(csv.body.match(/^2024-07-01/gm)).toHaveLength(5);
    expect((await t.get(`/api/v2/obs?${range}&maxPoints=4`)).statusCode).toBe(200);
  });

  test('a reading too far ahead is rejected, in a push and in a file', async () => {
    const times = [300, 3000].map((ahead) => Math.floor(Date.now() / 1000) + ahead);
    const rejected = [{ reason: expect.stringContaining('10 min in the future') }];
    const rows = times.map((time) => `${time + 1},3\n`).join('');

    for (const reply of [
      await push({ observations: times.map(wind) }),
      await importFile(`timestamp,Wind speed (m/s)\n${rows}`),
    ]) {
      expect(reply.json()).toMatchObject({ accepted: 1, rejected });
    }
  });

  test.each([
    ['sign-in', { password: 'wrong' }],
    ['password/reset', { code: '123456', password: 'Long enough 4 a test' }],
  ])('attempts at %s are counted for the account, from any address', async (form, fields) => {
    const attempt = (remoteAddress: string) =>
      t.app.inject({
        method: 'POST',
        url: `/auth/${form}`,
        payload: { login: 'nobody', ...fields },
        remoteAddress,
      });

    expect((await attempt('192.0.2.1')).statusCode).not.toBe(429);
    expect((await attempt('192.0.2.2')).json().detail).toContain('the limit is 1 a minute');
  });

  test.each(['/api/nothing', '/erddap/version', '/auth/callback'])(
    'requests to %s are counted for each address',
    async (url) => {
      const ask = (remoteAddress: string) => t.app.inject({ url, remoteAddress });
      const allowed = await Promise.all(Array.from({ length: 60 }, () => ask('192.0.2.3')));

      expect(allowed.map((reply) => reply.statusCode)).not.toContain(429);
      expect(await ask('192.0.2.3')).toMatchObject({
        statusCode: 429,
        body: expect.stringContaining('60 requests a minute'),
      });
      expect((await ask('192.0.2.4')).statusCode).not.toBe(429);
    },
  );
});
