import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readSettings } from '../../infra/settings';
import { createTestApp } from '../../testing';
import { contactWarnings } from './site';

const SHELL = join(__dirname, '../../../../shell');
const siteDir = mkdtempSync(join(tmpdir(), 'tern-site-'));

function write(path, text) {
  mkdirSync(dirname(join(siteDir, path)), { recursive: true });
  writeFileSync(join(siteDir, path), text);
}

const release = (name, entry) =>
  write(`${name}/dist/remote.json`, JSON.stringify({ hostApi: 1, entry, preload: [] }));

let site;

beforeAll(async () => {
  cpSync(join(SHELL, 'brands'), join(siteDir, 'shell/brands'), { recursive: true });
  write(
    'shell/dist/index.html',
    readFileSync(join(SHELL, 'src/index.html'), 'utf8').replace(
      '</head>',
      '<link href="/assets/main.1.css" rel="stylesheet"></head>',
    ),
  );
  write('shell/dist/assets/main.1.css', '/* Ours. */\n@font-face {\n  font-family: Figtree;\n}');
  write('shell/dist/assets/main.1.js', 'start()');
  write('shell/dist/service-worker.js', 'answer()');
  write('shell/brands/erie-network/notes.txt', 'private');
  write('mfe-support/dist/remote.json', '{ damaged');
  release('mfe-map', 'map.1.js');
  release('mfe-console', 'console.1.js');

  site = await createTestApp({ env: { TERN_SITE_DIR: siteDir, TERN_BRAND: 'erie-network' } });
});

afterAll(async () => {
  await site.close();
  rmSync(siteDir, { recursive: true });
});

test("a page holds the brand, and preloads its own remote's live build only", async () => {
  release('mfe-map', 'map.2.js');
  const { body, headers } = await site.get('/map');

  expect(body).toContain('<title>Erie Network: Lake Erie conditions, now</title>');
  expect(body.match(/rel="preload"[^>]*/g)).toEqual([
    'rel="preload" as="script" href="/remotes/mfe-map/map.2.js"',
  ]);
  expect(headers['content-security-policy']).toContain("script-src 'self';");
});

test.each(['/map', '/erddap/page.css'])('%s declares the built-in fonts', async (path) => {
  expect((await site.get(path)).body).toContain('@font-face {font-family: Figtree;}');
});

test('a damaged remote is left out, and the others are listed', async () => {
  expect(Object.keys((await site.get('/remotes.json')).json())).toEqual(['mfe-map', 'mfe-console']);
});

test.each([
  ['/', 200, 'text/html'],
  ['/45029', 200, 'text/html'],
  ['/login', 200, 'text/html'],
  ['/privacy', 200, 'text/html'],
  ['/ad-slots/side', 404, 'text/html'],
  ['/map?platform=%00', 200, 'text/html'],
  ['/no/such/page', 404, 'text/html'],
  ['/support-tern', 404, 'text/html'],
  ['/assets/main.1.js', 200, 'javascript'],
  ['/assets/main.0.js', 404, 'problem+json'],
  ['/brand/logo.svg', 200, 'image/svg'],
  ['/brand/notes.txt', 404, 'problem+json'],
  ['/%E0%A4%A', 404, 'text/html'],
  ['/data-console/100%', 404, 'text/html'],
  ['/map?platform=100%', 200, 'text/html'],
  ['/api/v1/%E0%A4%A', 400, 'problem+json'],
  ['/api/v1/nothing', 404, 'problem+json'],
])('%s answers %s', async (path, status, type) => {
  const { statusCode, headers } = await site.get(path);

  expect([statusCode, headers['content-type']]).toEqual([status, expect.stringContaining(type)]);
});

test('the service worker is asked for afresh, and may reach only this site', async () => {
  const { headers } = await site.get('/service-worker.js');

  expect(headers).toMatchObject({
    'content-type': expect.stringContaining('javascript'),
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringMatching(/^default-src 'none';.*connect-src 'self'$/),
  });
});

test('only a public site with no way to write to it is warned', () => {
  const warnings = (env) => contactWarnings(readSettings(env));
  const env = { TERN_PUBLIC_URL: 'https://example.org' };

  expect(warnings(env)).toEqual([expect.stringContaining('TERN_CONTACT_URL')]);
  expect(warnings({ ...env, TERN_CONTACT_URL: 'mailto:desk@example.org' })).toEqual([]);
  expect(warnings({})).toEqual([]);
});
