import { answer } from './answer';
import { PLAIN_PAGE, isKeepable } from './app-cache';
import { MOST_FILES, keepFiles, keepPage } from './fill-cache';

const ORIGIN = 'https://lakes.example.org';
const script = (n: number) => `${ORIGIN}/assets/${n}.0123456789.js`;
const kept = new Map<string, Response>();
const cache = {
  match: async (key) => kept.get(new URL(key, ORIGIN).href)?.clone(),
  put: async (key, response) => void kept.set(new URL(key, ORIGIN).href, response),
  keys: async () => [...kept.keys()].map((url) => ({ url })),
  delete: async ({ url }) => kept.delete(url),
};

const serve = (respond) => jest.spyOn(global, 'fetch').mockImplementation(respond);
const after = (ms: number) => () =>
  new Promise((resolve) => setTimeout(resolve, ms, new Response('new')));
const page = (text: string, isSameBuild: boolean) => ({
  response: new Response(text),
  isSameBuild,
});
const ask = (path: string, fields = {}) =>
  answer({ url: new URL(path, ORIGIN).href, method: 'GET', ...fields }, ORIGIN);
const NAVIGATION = { mode: 'navigate', destination: 'document' };

async function open(): Promise<string> {
  const answered = ask('/map', NAVIGATION);

  await jest.runAllTimersAsync();
  return (await answered).text();
}

beforeEach(async () => {
  jest.useFakeTimers({ doNotFake: ['queueMicrotask', 'nextTick'] });
  global.caches = cache;
  kept.clear();
  await keepPage(cache, page('kept', true));
});

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  delete global.caches;
});

test.each([
  '/api/v1/user',
  '/api/v1/platform-markers',
  '/auth/callback?code=1',
  '/erddap/index.html',
  '/remotes.json',
  '/site.json',
  '/healthz',
  'https://cdn.example.org/assets/main.0123456789.js',
])('%s is neither kept nor answered', (path) => {
  expect(isKeepable(new URL(path, ORIGIN), ORIGIN)).toBe(false);
  expect(ask(path)).toBeUndefined();
  expect(ask(path, NAVIGATION)).toBeUndefined();
});

test('frames and posted forms are left to the browser', () => {
  expect(ask('/webcam/frame', { ...NAVIGATION, destination: 'iframe' })).toBeUndefined();
  expect(ask('/map', { ...NAVIGATION, method: 'POST' })).toBeUndefined();
});

test.each([
  ['answers', after(2000), 'new'],
  ['has no such page', async () => new Response('new', { status: 404 }), 'new'],
  ['is slow', after(4000), 'kept'],
  ['answers 502', async () => new Response('', { status: 502 }), 'kept'],
  ['is gone', () => Promise.reject(new TypeError()), 'kept'],
])('the page when the server %s', async (_, respond, expected) => {
  serve(respond);
  expect(await open()).toBe(expected);
});

test('a slow signal holds nobody on an old build, which still opens with no signal', async () => {
  await keepPage(cache, page('newer', false));

  serve(after(10_000));
  expect(await open()).toBe('new');
  serve(() => Promise.reject(new TypeError()));
  expect(await open()).toBe('kept');
});

test('the oldest files make room, but not the page or those in use', async () => {
  const urls = Array.from({ length: MOST_FILES + 10 }, (_, n) => script(n));

  serve(async () => new Response('code'));
  await keepFiles(cache, urls, new Set([script(0)]));

  expect(kept.size).toBe(MOST_FILES);
  expect([...kept.keys()].slice(0, 3)).toEqual([ORIGIN + PLAIN_PAGE, script(0), script(12)]);
});

test.each([{ status: 404 }, { headers: { 'content-type': 'text/html' } }])(
  'what stands in for a missing file is not kept: %j',
  async (init) => {
    serve(async () => new Response('missing', init));
    await keepFiles(cache, [script(1)], new Set());

    expect(kept.has(script(1))).toBe(false);
  },
);
