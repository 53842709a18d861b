import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { HOST_API } from '@tern/shared/domain';
import fc from 'fast-check';
import { sql } from 'kysely';
import { startLocalServer } from '../../infra/testing/local-server';
import { createTestApp, eventually } from '../../testing';
import { folderUrl } from './from-url';
import { watchRemotes } from './live';
import { readUpload } from './upload';

const SHELL = join(__dirname, '../../../../shell');
const siteDir = mkdtempSync(join(tmpdir(), 'tern-site-'));
const dist = join(siteDir, 'mfe-map/dist');
let t;

function upload(version, changes = {}) {
  const entry = `entry.${version}.js`;
  const build = { name: 'mfe-map', hostApi: 1, entry, preload: [], files: [entry], ...changes };

  return { build, contents: { [entry]: btoa(version) } };
}

function install(version) {
  const { build } = upload(version);

  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, 'remote.json'), JSON.stringify(build));
  writeFileSync(join(dist, build.entry), version);
}

function buildInPlace(version) {
  rmSync(`${dist}.last`, { recursive: true, force: true });
  renameSync(dist, `${dist}.last`);
  install(version);
}

const release = (body) => t.post('/api/v1/releases/mfe-map', body);
const rollBack = () => t.post('/api/v1/releases/mfe-map/rollback');
const liveEntry = async () => (await t.get('/remotes.json')).json()['mfe-map'].entry;
const served = async () => (await t.get(await liveEntry())).body;
const states = async () =>
  (await t.get('/api/v1/releases', t.operator)).json().map(({ state }) => state);

beforeAll(async () => {
  cpSync(join(SHELL, 'brands'), join(siteDir, 'shell/brands'), { recursive: true });
  cpSync(join(SHELL, 'src/index.html'), join(siteDir, 'shell/dist/index.html'));
  t = await createTestApp({ env: { TERN_SITE_DIR: siteDir } });
});

beforeEach(async () => {
  await t.db.deleteFrom('releases').execute();
  await t.services.blobs.deleteFolder('releases');
  await t.services.notify.publish(t.db, 'releases', null);
  rmSync(`${dist}.last`, { recursive: true, force: true });
  install('installed');
});

afterAll(async () => {
  await t.close();
  rmSync(siteDir, { recursive: true });
});

test('each rollback undoes one release, and every address that was given out still answers', async () => {
  const given = new Map([[await liveEntry(), 'installed']]);
  const stack = ['installed'];

  for (const step of ['a', 'b', 'b', 'back', 'c', 'back', 'back', 'b', 'back']) {
    if (step === 'back') await rollBack().then(() => stack.pop());
    else if ((await release(upload(step))).json().is_changed) stack.push(step);

    expect(await served()).toBe(stack.at(-1));
    given.set(await liveEntry(), stack.at(-1));
  }

  expect(stack).toEqual(['installed']);
  expect((await rollBack()).json().detail).toContain('no release to take back');
  for (const [entry, version] of given) expect((await t.get(entry)).body).toBe(version);
});

test('the change log names the remote, and leaves out calls that change nothing', async () => {
  await t.db.deleteFrom('change_log').execute();
  await release(upload('a'));
  await release(upload('a'));
  await rollBack();

  const checkup = await t.post('/api/v1/doctor', { feeds: [] });
  const backup = await t.post('/api/v1/backup');
  const { results } = (await t.get('/api/v1/change-log', t.operator)).json();

  expect([checkup.statusCode, backup.statusCode]).toEqual([200, 200]);
  expect(results.map(({ parts }) => parts.map(({ text }) => text).join(''))).toEqual([
    expect.stringMatching(/rolled back a release of mfe-map$/),
    expect.stringMatching(/released a build of mfe-map$/),
  ]);
});

test('a released script is compressed, kept for good, and known to a server that starts later', async () => {
  await release(upload('a'));
  const entry = await liveEntry();
  const { headers, rawPayload } = await t.get(entry, {
    headers: { 'accept-encoding': 'gzip, br' },
  });

  expect(String(brotliDecompressSync(rawPayload))).toBe('a');
  expect(headers['content-type']).toContain('text/javascript');
  expect(headers['cache-control']).toContain('immutable');
  expect((await t.get('/map')).body).toContain(`as="script" href="${entry}"`);
  expect((await (await watchRemotes(t.services))())['mfe-map'].entry).toBe(entry);

  for (const file of ['other.js', '..%2F..%2Fx', '%00']) {
    expect((await t.get(entry.replace('entry.a.js', file))).statusCode).toBe(404);
  }
});

test('while the releases cannot be read, the last known ones are served until they can', async () => {
  await release(upload('a'));
  await liveEntry();
  await rollBack();

  await sql`alter table releases rename to hidden`.execute(t.db);
  const during = await served();
  await sql`alter table hidden rename to releases`.execute(t.db);

  expect(during).toBe('a');
  await eventually(async () => expect(await served()).toBe('installed'));
});

test.each([
  ['needs a newer shell', upload('a', { hostApi: HOST_API + 1 })],
  ['a build of mfe-console', upload('a', { name: 'mfe-console' })],
  ['lazy.js is missing', upload('a', { files: ['entry.a.js', 'lazy.js'] })],
  ['constructor is missing', upload('a', { files: ['entry.a.js', 'constructor'] })],
  ['not among its files', upload('a', { preload: ['routes.js'] })],
  ['a file beside remote.json', upload('a', { files: ['entry.a.js', '../site-id'] })],
  ['Send either', { ...upload('a'), url: 'none' }],
])('a refusal says "%s", and changes nothing', async (cause, body) => {
  expect((await release(body)).json()).toMatchObject({
    status: 422,
    detail: expect.stringContaining(cause),
  });
  expect([await served(), await t.services.blobs.list('releases/')]).toEqual(['installed', []]);
});

test('a folder that is not a whole build names what it lacks', async () => {
  await expect(readUpload(join(dist, '..'))).rejects.toThrow('has no remote.json');

  rmSync(join(dist, 'entry.installed.js'));
  await expect(readUpload(dist)).rejects.toThrow('has no entry.installed.js');
});

test("an upgrade's build takes over from the releases of the one before", async () => {
  await release(upload('a'));
  install('upgraded');

  expect([await served(), await states()]).toEqual(['upgraded', ['outdated']]);
});

test('a build in the checkout that the site runs from can be rolled back too', async () => {
  const opened = await liveEntry();

  for (const version of ['a', 'b']) {
    buildInPlace(version);
    if (version === 'a') expect((await t.get(opened)).body).toBe('installed');

    await release(await readUpload(dist));
    expect(await served()).toBe(version);
    await rollBack();
    expect(await served()).toBe('installed');
  }
});

test('releases that no tab has loaded for a month are removed, except the five newest', async () => {
  for (const version of 'abcdefg') await release(upload(version));
  await rollBack();
  await sql`update releases set left_at = left_at - interval '31 days'`.execute(t.db);
  await release(upload('h'));

  const keys = await t.services.blobs.list('releases/');
  expect([...new Set(keys.map((key) => key.split('.')[1]))].sort().join('')).toBe('cdefh');
  expect(await states()).toEqual(['live', 'earlier', 'earlier', 'earlier', 'earlier']);
});

test('a release at a URL must be whole, and opens the policy to its folder only while live', async () => {
  const files = { '/map/remote.json': JSON.stringify(upload('a').build) };
  const host = await startLocalServer(({ url }, response) =>
    response.writeHead(files[url] ? 200 : 404).end(files[url]),
  );
  const body = { url: `${host.url}/map` };
  const policy = async () => (await t.get('/map')).headers['content-security-policy'];

  try {
    expect((await release(body)).json().detail).toContain('/map/entry.a.js is missing');
    files['/map/entry.a.js'] = 'a';
    await release(body);
  } finally {
    await host.close();
  }

  expect(await liveEntry()).toBe(`${host.url}/map/entry.a.js`);
  expect(await policy()).toContain(`script-src 'self' ${host.url}/map/;`);
  await rollBack();
  expect(await policy()).not.toContain(host.url);
});

test.each([
  ['http://cdn.example.org/map', 'must be https'],
  ['http://localhost:9/map', 'cannot reach'],
  ['https://*.example.org/map', 'plain folder'],
  ['https://user:secret@cdn.example.org/map', 'plain folder'],
  ['https://cdn.example.org/map?key=1', 'plain folder'],
  ['file:///srv/map', 'plain folder'],
])('the URL %s is refused', (url, cause) => {
  expect(() => folderUrl(url, { publicUrl: 'https://example.org' })).toThrow(cause);
});

test('no URL that is accepted can add to the policy', () => {
  const text = fc.string({ unit: fc.constantFrom(..."a./;, '*\n%:"), maxLength: 8 });

  fc.assert(
    fc.property(text, (ending) => {
      let url;

      try {
        url = folderUrl(`https://cdn.example.org${ending}`, {});
      } catch (error) {
        return error.status === 422;
      }
      return !/[\s;,'*]/.test(url) && url.endsWith('/');
    }),
  );
});
