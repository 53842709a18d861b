import { once } from 'node:events';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createScratch, type Scratch } from '../testing';
import { SERVE_EMPTY, killLeftovers, runTern, serveEmpty } from '../testing/command';
import { emptyFolder } from '../testing/scratch';

let scratch: Scratch;

beforeAll(async () => (scratch = await createScratch()));
afterEach(killLeftovers);
afterAll(() => scratch.remove());

async function expectRefusal(args: string[], env: object, cause: string) {
  const { code, stderr } = await runTern(args, { ...scratch.env, ...env }).ended;

  expect(code).toBe(1);
  expect(stderr).toMatch(/^tern: .+\n$/);
  expect(stderr).toContain(cause);
  return stderr;
}

async function occupyPort() {
  const server = createServer((socket) => socket.destroy());

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: String((server.address() as AddressInfo).port) };
}

it('serves alone in its folder, stops cleanly, and keeps its token and its kind', async () => {
  const first = await serveEmpty(scratch.env);
  const tokenFile = await stat(join(scratch.env.TERN_DATA_DIR, 'operator.token'));

  expect(tokenFile.mode & 0o777).toBe(0o600);
  await expectRefusal(SERVE_EMPTY, {}, `in use by another Tern (process ${first.pid})`);
  expect((await fetch(`${first.url}/readyz`)).status).toBe(200);

  // Only a demo starts with accounts.
  const headers = { authorization: `Bearer ${first.token}` };
  expect(await (await fetch(`${first.url}/api/v1/accounts`, { headers })).json()).toEqual([]);

  const stream = await fetch(`${first.url}/api/v1/live`);
  await first.call('v1/accounts', {
    email: 'a@example.org',
    password: 'Lake-effect',
    role: 'admin',
  });
  expect(await first.stop('SIGTERM')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('no site admin. Make one with: tern user create --admin'),
    stderr: '',
  });
  // The stream was ended. Had it been cut, reading it would fail.
  expect(await stream.text()).toMatch(/^retry: /);

  await expectRefusal(['serve', '--demo', '--port', '0'], {}, 'holds real data');

  const second = await serveEmpty(scratch.env);
  expect(second.token).toBe(first.token);
  expect(await second.stop('SIGINT')).toMatchObject({
    code: 0,
    stdout: expect.not.stringContaining('no site admin'),
    stderr: '',
  });
});

it('describes every flag in its help', async () => {
  const { code, stdout } = await runTern(['serve', '--help'], {}).ended;

  expect(code).toBe(0);
  for (const flag of ['demo', 'live', 'empty', 'feeds', 'port', 'host', 'data', 'brand']) {
    expect(stdout).toContain(`--${flag}`);
  }
});

it.each([
  [['--demo', '--empty'], {}, 'cannot be used with'],
  [['--empty', '--prot', '0'], {}, "unknown option '--prot'"],
  [['--empty', '--port', 'http'], {}, '--port must be a whole number from 0 to 65535'],
  [['--empty'], { TERN_RATE_LIMIT: 'lots' }, 'TERN_RATE_LIMIT must be'],
])('refuses %j with %j in one line', async (flags, env, cause) => {
  await expectRefusal(['serve', ...flags], env, cause);
});

it('says that a port is busy', async () => {
  const { server, port } = await occupyPort();

  await expectRefusal(
    ['serve', '--empty', '--port', port],
    {},
    `Port ${port} on 127.0.0.1 is in use`,
  ).finally(() => server.close());
});

it('says that a folder cannot be used', async () => {
  const file = join(scratch.env.TERN_DATA_DIR, 'a-file');

  await writeFile(file, '');
  await expectRefusal([...SERVE_EMPTY, '--data', file], {}, `${file} cannot be used: it is a file`);
});

it.each([
  ['a PostgreSQL site without its URL', false, 'holds no database'],
  ['an embedded site with a URL', true, 'holds a site on the embedded database'],
])('opens no empty site in the folder of %s', async (_, isEmbedded, cause) => {
  const folder = join(scratch.env.TERN_DATA_DIR, `embedded-${isEmbedded}`);
  const env = {
    TERN_DATA_DIR: folder,
    TERN_DATABASE_URL: isEmbedded ? 'postgres://127.0.0.1:0/tern' : '',
  };

  await mkdir(join(folder, isEmbedded ? 'database' : 'blobs'), { recursive: true });
  await writeFile(join(folder, 'kind'), 'real');

  for (const command of [SERVE_EMPTY, ['user', 'list'], ['backup', folder]]) {
    await expectRefusal(command, env, cause);
  }
});

it('says that a database cannot be reached, without its password', async () => {
  const { server, port } = await occupyPort();
  const folder = await emptyFolder();
  const env = { ...folder.env, TERN_DATABASE_URL: `postgres://tern:sesame@127.0.0.1:${port}/tern` };

  try {
    expect(await expectRefusal(SERVE_EMPTY, env, 'TERN_DATABASE_URL')).not.toContain('sesame');
  } finally {
    server.close();
    await folder.remove();
  }
});

it('gives the version of the package that it ships in', async () => {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));

  expect((await runTern(['--version'], {}).ended).stdout).toBe(`${version}\n`);
});
