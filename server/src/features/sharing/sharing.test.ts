import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { createTestApp, type TestApp } from '../../testing';
import { pruneShares } from './routes';

const SHELL = join(__dirname, '../../../../shell');
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>';
const siteDir = mkdtempSync(join(tmpdir(), 'tern-site-'));

let t: TestApp;
let settings;
let png: Buffer;

const picture = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#0B5C8A' } });
const upload = (body: object) => t.post('/api/v1/sharing/upload-file', body, t.visitor);
const share = async (body: object = { png: png.toString('base64') }) =>
  (await upload(body)).json().message[0];
const read = (file: string) => t.get(`/api/v1/sharing/${file}`);
const files = (id: string) => t.services.blobs.list(`sharing/${id}`);

beforeAll(async () => {
  cpSync(join(SHELL, 'brands'), join(siteDir, 'shell/brands'), { recursive: true });
  cpSync(join(SHELL, 'src/index.html'), join(siteDir, 'shell/dist/index.html'));

  t = await createTestApp({ env: { TERN_SITE_DIR: siteDir, TERN_MAX_SHARE_BYTES: '100000' } });
  settings = { ...t.services.settings };
  png = await picture(1184, 666).png().toBuffer();
});
afterEach(() => Object.assign(t.services.settings, settings, { publicUrl: undefined }));
afterAll(async () => {
  await t.close();
  rmSync(siteDir, { recursive: true });
});

test('a PNG comes back with its pixels, and with nothing else that it held', async () => {
  const stuffed = Buffer.concat([png, Buffer.from('<html>stowaway')]);
  const reply = await upload({ png: `data:image/png;base64,${stuffed.toString('base64')}` });
  expect(reply.json()).toEqual({ message: [expect.stringMatching(/^[0-9a-f]{24}$/)] });

  const { headers, rawPayload } = await read(`${reply.json().message[0]}.png`);
  const [sent, got] = await Promise.all(
    [png, rawPayload].map((one) => sharp(one).raw().toBuffer()),
  );

  expect(headers['content-type']).toBe('image/png');
  expect(rawPayload.includes('stowaway')).toBe(false);
  expect(got.equals(sent)).toBe(true);
});

test.each([SVG, `data:image/svg+xml;base64,${btoa(SVG)}`])(
  '%s is served sandboxed',
  async (svg) => {
    const id = await share({ svg });
    const { headers, body } = await read(`${id}.svg`);

    expect(body).toContain('<rect width="9" height="9">');
    expect(headers).toMatchObject({
      'content-type': 'image/svg+xml',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringMatching(/^default-src 'none';.*; sandbox$/),
    });
    for (const file of [`${id}.png`, `${id}.html`, id, '..%2Fa.svg', '%00.png']) {
      expect([file, (await read(file)).statusCode]).toEqual([file, 404]);
    }
  },
);

test('a refusal names its cause, and nothing is stored', async () => {
  const before = await files('');
  const base64 = async (image) => (await image.toBuffer()).toString('base64');
  t.services.settings.maxSharePixels = 1_000_000;

  for (const [body, status, cause] of [
    [{}, 422, 'must hold svg, png or both'],
    [{ png: btoa(SVG) }, 422, 'not a PNG'],
    [{ png: await base64(picture(9, 9).jpeg()) }, 422, 'not a PNG'],
    [{ png: png.subarray(0, 200).toString('base64') }, 422, 'damaged or cut short'],
    [{ png: await base64(picture(1001, 1000).png()) }, 422, 'TERN_MAX_SHARE_PIXELS'],
    [{ png: png.toString('base64'), svg: SVG.replace('rect', 'script') }, 422, '<script>'],
    [{ svg: SVG.padEnd(100_001) }, 413, 'TERN_MAX_SHARE_BYTES'],
    [{ svg: SVG.padEnd(300_000) }, 413, 'over the limit'],
  ] as const) {
    expect((await upload(body)).json()).toMatchObject({
      status,
      detail: expect.stringContaining(cause),
    });
  }
  expect(await files('')).toEqual(before);
});

test('one address may share only so often', async () => {
  Object.assign(t.services.settings, { rateLimit: 1200, maxSharesPerSender: 2 });
  const statuses = [];

  for (let count = 0; count < 3; count++) statuses.push((await upload({ svg: SVG })).statusCode);
  expect(statuses).toEqual([200, 200, 429]);
});

test('the oldest pictures make room, and one that can never fit is refused', async () => {
  t.services.settings.shareStorageBytes = 40_000;
  const ids = [];

  for (let count = 0; count < 3; count++) ids.push(await share({ svg: SVG }));
  expect(await files('')).toEqual([`sharing/${ids[1]}.svg`, `sharing/${ids[2]}.svg`].sort());

  t.services.settings.shareStorageBytes = 10;
  expect((await upload({ svg: SVG })).json().detail).toContain('TERN_SHARE_STORAGE_BYTES');
  expect(await files('')).toHaveLength(2);
});

test('a picture goes after the retention, or when an admin takes it down', async () => {
  const [old, unwanted, kept] = [await share(), await share(), await share()];
  const created_at = new Date(Date.now() - 91 * 86_400_000);

  await t.db.updateTable('share_pictures').set({ created_at }).where('id', '=', old).execute();
  expect((await read(`${old}.png`)).statusCode).toBe(404);
  expect((await t.get(`/map?share=${old}`)).body).not.toContain('og:image');

  await t.services.jobs.enqueue(t.db, pruneShares, {});
  await t.runJobs();
  await t.app.inject({
    method: 'DELETE',
    url: `/api/v1/sharing/${unwanted}`,
    headers: t.operator.headers,
  });
  expect(await Promise.all([old, unwanted, kept].map(files))).toEqual([
    [],
    [],
    [`sharing/${kept}.png`],
  ]);
});

test('a link unfurls with its PNG, at an absolute address', async () => {
  const id = await share();
  const path = `/api/v1/sharing/${id}.png`;

  expect((await t.get(`/map?share=${id}`)).body).toContain(`content="http://localhost${path}"`);

  t.services.settings.publicUrl = 'https://lakes.example';
  const { body } = await t.get(`/data-console/7?share=${id}`);

  for (const tag of [
    `property="og:image" content="https://lakes.example${path}"`,
    'property="og:image:width" content="1184"',
    'property="og:image:height" content="666"',
    'name="twitter:card" content="summary_large_image"',
    `name="twitter:image" content="https://lakes.example${path}"`,
  ]) {
    expect(body).toContain(tag);
  }
});

test('any other token gives the plain page', async () => {
  const plain = (await t.get('/map')).body;

  for (const token of [
    '',
    '0'.repeat(24),
    '//a.example/',
    '"><b>',
    '\0',
    await share({ svg: SVG }),
  ]) {
    const { statusCode, body } = await t.get(`/map?share=${encodeURIComponent(token)}`);

    expect([statusCode, body]).toEqual([200, plain]);
  }
});
