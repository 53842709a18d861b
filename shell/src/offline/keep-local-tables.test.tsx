import { createQueryClient, isUnreachable } from '@tern/shared/runtime';
import { forgetLocalTables, keepLocalTables } from './keep-local-tables';
import { writeLocal } from './local-tables';

jest.mock('./local-tables', () => ({
  readLocal: () => new Promise((resolve) => setTimeout(resolve, 100, 'copy')),
  writeLocal: jest.fn(async () => {}),
  deleteLocalTables: async () => {},
}));

const KEY = ['public', 'v1/parameters', {}];

function askSlowly(ms: number) {
  const client = createQueryClient();
  const queryFn = () => new Promise((resolve) => setTimeout(resolve, ms, 'fresh'));

  keepLocalTables(client, 'live');
  void client.prefetchQuery({ queryKey: KEY, queryFn, meta: { table: 'parameters' } });
  return { client, shown: () => [client.getQueryData(KEY), isUnreachable.get()] };
}

beforeEach(() => {
  jest.useFakeTimers();
  isUnreachable.set(false);
});
afterEach(() => jest.useRealTimers());

test('a call that hangs shows its copy under the notice, until its reply comes', async () => {
  const { client, shown } = askSlowly(20_000);

  await jest.advanceTimersByTimeAsync(2900);
  expect(shown()).toEqual([undefined, false]);
  await jest.advanceTimersByTimeAsync(300);
  expect(shown()).toEqual(['copy', true]);

  // The service worker answers for these.
  await client.prefetchQuery({ queryKey: ['overlay', 'water'], queryFn: () => [] });
  await client.prefetchQuery({ queryKey: ['public', '/data/weather.json'], queryFn: () => [] });
  expect(shown()).toEqual(['copy', true]);

  await jest.advanceTimersByTimeAsync(20_000);
  expect(shown()).toEqual(['fresh', false]);
});

test('with nothing to restore, ten seconds without any answer bring the notice', async () => {
  const { client } = askSlowly(60_000);

  client.setQueryData(KEY, 'earlier');
  await jest.advanceTimersByTimeAsync(9900);
  expect(isUnreachable.get()).toBe(false);
  await jest.advanceTimersByTimeAsync(200);
  expect(isUnreachable.get()).toBe(true);
});

test('a copy that was being read during a withdrawal is not shown', async () => {
  const { shown } = askSlowly(20_000);

  await jest.advanceTimersByTimeAsync(3050);
  forgetLocalTables();
  await jest.advanceTimersByTimeAsync(1000);
  expect(shown()).toEqual([undefined, false]);
});

test('only the first view waits to be stored, so a later page is kept if the signal ends there', async () => {
  const written = () => jest.mocked(writeLocal).mock.calls.map(([, reply]) => reply);

  jest.mocked(writeLocal).mockClear();
  const { client } = askSlowly(100);

  await jest.advanceTimersByTimeAsync(2000);
  expect(written()).toEqual([]);
  await jest.advanceTimersByTimeAsync(200);
  expect(written()).toEqual(['fresh']);

  await client.prefetchQuery({
    queryKey: ['public', 'v1/organizations', {}],
    queryFn: () => 'later',
    meta: { table: 'organizations' },
  });
  await jest.advanceTimersByTimeAsync(0);
  expect(written()).toEqual(['fresh', 'later']);
});
