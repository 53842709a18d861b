import { sql } from 'kysely';
import { readSettings } from '../../infra/settings';
import { createTestApp, eventually, type TestApp } from '../../testing';
import { withLease } from './lease';
import { runFeed } from './runner';
import { listFeeds, registerFeed } from './state';

let site: TestApp;
beforeAll(async () => void (site = await createTestApp()));
afterAll(() => site.close());

async function canRun(name: string) {
  const work = jest.fn();
  await withLease(site.db, name, new AbortController().signal, work);

  return work.mock.calls.length === 1;
}

it('runs no feed with --empty', async () => {
  expect((await site.get('/api/v1/feeds')).json()).toEqual([]);
});

it.each(['ndbc,nonsense', 'ndbc,'])('refuses --feeds %s in one line', (value) => {
  expect(() => readSettings({ TERN_MODE: 'live' }, { feeds: { flag: '--feeds', value } })).toThrow(
    /^--feeds names an unknown feed: choose from ndbc.*\.$/,
  );
});

it('runs a feed in one replica, and hands it over when that one stops', async () => {
  const stop = new AbortController();
  const work = jest.fn(async () => Date.now() / 1000 + 600);
  await registerFeed(site.services, 'one');

  const running = runFeed(site.services, { name: 'one', open: async () => work }, stop.signal);
  await eventually(() => expect(work).toHaveBeenCalled());
  expect(await canRun('one')).toBe(false);

  stop.abort();
  await running;
  expect(await canRun('one')).toBe(true);
});

it('takes over from a replica that died, once its lease has run out', async () => {
  const leaseFor = (seconds: number) =>
    sql`update feeds set lease_holder = 'dead', lease_until = now() + make_interval(secs => ${seconds})`.execute(
      site.db,
    );
  await registerFeed(site.services, 'orphan');

  await leaseFor(600);
  await registerFeed({ ...site.services, engine: 'postgres' }, 'orphan');
  expect(await canRun('orphan')).toBe(false);

  await leaseFor(-1);
  expect(await canRun('orphan')).toBe(true);

  await leaseFor(600);
  await registerFeed({ ...site.services, engine: 'embedded' }, 'orphan');
  expect(await canRun('orphan')).toBe(true);
});

it('shows why a feed could not start', async () => {
  const stop = new AbortController();
  const open = () => Promise.reject(new Error('no\u0000 luck'));
  await registerFeed(site.services, 'broken');

  const running = runFeed(site.services, { name: 'broken', open }, stop.signal);
  await eventually(async () =>
    expect(await listFeeds(site.db, ['broken'])).toMatchObject([
      { last_error: 'no  luck', last_error_at: expect.any(String), last_success: null, pending: 1 },
    ]),
  );

  stop.abort();
  await running;
});
