import type { RequestListener, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { eventually } from '../testing/eventually';
import { createHttpClient, type HttpClientOptions } from './http-client';
import { startLocalServer, type LocalServer } from './testing/local-server';

let server: LocalServer;
afterEach(() => server.close());

async function clientOf(listener: RequestListener, options: Partial<HttpClientOptions> = {}) {
  const waits: number[] = [];
  server = await startLocalServer(listener);

  const client = createHttpClient({
    baseUrl: server.url,
    userAgent: 'Tern (Harbor Lab)',
    timeoutMs: 30_000,
    maxBytes: 1000,
    wait: async (delayMs) => void waits.push(delayMs),
    ...options,
  });
  return { ...client, waits };
}

it('names the operator, and asks only for what has changed', async () => {
  const { get } = await clientOf(({ headers }, response) =>
    response
      .writeHead(headers['if-none-match'] === '"1"' ? 304 : 200, { etag: '"1"' })
      .end(headers['user-agent']),
  );

  expect(await get('/a')).toEqual({
    kind: 'content',
    body: Buffer.from('Tern (Harbor Lab)'),
    etag: '"1"',
  });
  expect(await get('/a', { etag: '"1"' })).toEqual({ kind: 'unchanged' });
});

it('takes a 404 for an answer, whatever its body', async () => {
  const { get } = await clientOf((_, response) => response.writeHead(404).end('<html>'));

  expect(await get('/a')).toEqual({ kind: 'not-found' });
});

it.each<[string, (response: ServerResponse) => void]>([
  ['status 503', (response) => response.writeHead(503).end()],
  ['an HTML page', (response) => response.end('\n<!DOCTYPE html><title>Back soon</title>')],
  ['redirected to /b', (response) => response.writeHead(302, { location: '/b' }).end()],
  ['no connection', (response) => response.destroy()],
  ['larger than 1000 bytes', (response) => response.end('x'.repeat(1001))],
  [
    'larger than 1000',
    (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('x'.repeat(50_000))),
  ],
  [
    'cut short',
    (response) =>
      response.writeHead(200, { 'content-length': 9 }).write('half', () => response.destroy()),
  ],
])('fails with "%s"', async (cause, answer) => {
  const { get } = await clientOf((_, response) => answer(response));

  await expect(get('/a')).rejects.toThrow(cause);
});

it('gives up on a body that stalls', async () => {
  const { get } = await clientOf((_, response) => response.write('a'), { timeoutMs: 50 });

  await expect(get('/a')).rejects.toThrow('no whole reply within 0.05 s');
});

it('drops a request when it is told to stop', async () => {
  const stop = new AbortController();
  const { get } = await clientOf(() => stop.abort());

  await expect(get('/a', { signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' });
});

it('keeps to two requests at once', async () => {
  const open: ServerResponse[] = [];
  const { get } = await clientOf((_, response) => open.push(response));
  const replies = Promise.all(['/a', '/b', '/c', '/d'].map((path) => get(path)));

  for (const expected of [2, 2, 2, 1]) {
    await eventually(() => expect(open).toHaveLength(expected));
    open.shift()!.end('done');
  }

  expect(await replies).toHaveLength(4);
});

it('holds every request back for as long as Retry-After says', async () => {
  const { get, waits } = await clientOf(({ url }, response) =>
    response.writeHead(url === '/a' ? 429 : 200, { 'retry-after': '600' }).end(),
  );

  await expect(get('/a')).rejects.toThrow('status 429');
  await get('/b');

  expect(waits.map((ms) => Math.round(ms / 60_000))).toEqual([10]);
});

it('pauses for a service that is down, and not for a bad file', async () => {
  const { get, waits } = await clientOf(({ url }, response) =>
    response.writeHead(url === '/up' ? 200 : 500).end(),
  );
  const fail = (file: number) => expect(get(`/down/${file}`)).rejects.toThrow('status 500');

  for (let round = 0; round < 6; round += 1) await fail(round).then(() => get('/up'));
  for (let round = 0; round < 6; round += 1) await fail(0);
  expect(waits).toEqual([]);

  for (let round = 0; round < 16; round += 1) await fail(round);
  expect(Math.ceil(waits.at(-1)! / 60_000)).toBe(1);
});

it("pauses longer and longer when a service throttles in its own way, and gives the service's reason", async () => {
  const { get, waits, isPaused } = await clientOf(
    (_, response) => response.writeHead(403).end('Slow down'),
    {
      throttleStatus: 403,
      readFailure: (_, message) => ({ isEmpty: false, message }),
    },
  );

  for (let tries = 0; tries < 5; tries += 1)
    await expect(get('/a')).rejects.toThrow('status 403 Slow down');

  expect(isPaused()).toBe(true);
  expect(Math.max(...waits)).toBeGreaterThan(4000);
});
