import { createQueryClient } from '@tern/shared/runtime';
import { keepLocalTables } from '../offline/keep-local-tables';
import { followWithdrawals } from './withdrawals';

const mockTables = new Map();

jest.mock('../offline/local-tables', () => ({
  writeLocal: async (key, reply) => mockTables.set(key, reply),
  deleteLocalTables: async () => mockTables.clear(),
}));

const KEY = ['public', 'v1/parameters', {}];

function visit() {
  const client = createQueryClient();
  const fetch = () =>
    client.fetchQuery({ queryKey: KEY, queryFn: () => ['wind'], meta: { table: 'parameters' } });

  keepLocalTables(client, 'live');
  return { client, fetch, hear: followWithdrawals(client) };
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
  mockTables.clear();
});
afterEach(() => jest.useRealTimers());

test('what was kept outlasts a new visit, but not a withdrawal between two visits', async () => {
  const first = visit();

  await first.fetch();
  first.hear(3);
  await jest.runAllTimersAsync();
  visit().hear(3);
  expect(mockTables.size).toBe(1);

  visit().hear(4);
  expect(mockTables.size).toBe(0);
});

test('a withdrawal drops replies that are off the screen, and those waiting to be stored', async () => {
  const { client, fetch, hear } = visit();

  hear(0);
  await fetch();
  hear(1);
  await jest.runAllTimersAsync();

  expect(client.getQueryData(KEY)).toBeUndefined();
  expect(mockTables.size).toBe(0);
});
