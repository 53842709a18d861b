import {
  bus,
  callApi,
  createQueryClient,
  getJson,
  privateQuery,
  publicQuery,
  sessionStatus,
} from '@tern/shared/runtime';
import { waitFor } from '@testing-library/react';
import { sessionEnding } from './ending';
import { fetchToken } from './oidc';
import { startSession } from './session';
import { heldToken, keepToken } from './token';

jest.mock('./oidc', () => ({ fetchToken: jest.fn() }));

const client = createQueryClient();
const session = startSession(client);
const provider = jest.mocked(fetchToken);
const token = (access_token: string, subject = 'one') => ({
  access_token,
  subject,
  renew_at: Date.now() + 60_000,
});

let accepted: string[];

beforeEach(async () => {
  accepted = ['first'];
  provider.mockReset();
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);

  globalThis.fetch = jest.fn((_url, { headers }) => {
    const sent = headers.authorization?.replace('Bearer ', '') ?? 'visitor';
    const ok = sent === 'visitor' || accepted.includes(sent);

    return Promise.resolve({ ok, status: ok ? 200 : 401, json: () => Promise.resolve({ sent }) });
  });
  await session.admit(token('first'));
});
afterEach(() => keepToken(null));

test('calls that are refused together share one renewal', async () => {
  accepted = ['second'];
  provider.mockResolvedValue(token('second'));

  expect(await Promise.all([getJson('a'), getJson('b')])).toEqual([
    { sent: 'second' },
    { sent: 'second' },
  ]);
  expect(provider).toHaveBeenCalledTimes(1);
});

test('a token that is due is renewed before it is sent', async () => {
  accepted = ['first', 'second'];
  provider.mockResolvedValue(token('second'));
  keepToken({ ...token('first'), renew_at: 0 });

  expect(await getJson('a')).toEqual({ sent: 'second' });
});

test.each([
  ['the provider has no session', null],
  ['the renewed token is refused too', token('second')],
  ["the renewed token is someone else's", token('theirs', 'two')],
])('it renews once, then acts signed out, when %s', async (_case, renewed) => {
  accepted = ['theirs'];
  provider.mockResolvedValue(renewed);

  expect(await getJson('a')).toEqual({ sent: 'visitor' });
  expect(provider).toHaveBeenCalledTimes(1);
  expect(sessionStatus.get()).toBe('signed-out');
  expect(sessionEnding.get()).toEqual({ hasLostChange: false });
});

test.each([
  ['is refused', Infinity],
  ['has run out', 0],
])('a change is reported lost when its token %s and cannot be renewed', async (_case, renew_at) => {
  keepToken({ ...token('first'), renew_at });
  provider.mockResolvedValue(null);
  jest.mocked(fetch).mockResolvedValue({ ok: false, status: 401, json: async () => ({}) });

  await expect(callApi('PATCH', 'a')).rejects.toThrow();
  expect(sessionEnding.get()).toEqual({ hasLostChange: true });

  bus.emit('sign-out:request', {});
  expect(sessionEnding.get()).toBeNull();
});

test('while the provider is down, public reads work and the session stays', async () => {
  accepted = [];
  provider.mockRejectedValue(new Error('down'));

  expect(await getJson('a')).toEqual({ sent: 'visitor' });
  expect(sessionStatus.get()).toBe('signed-in');
});

test('a renewal that ends after sign-out does not sign in again', async () => {
  accepted = ['second'];
  provider.mockImplementation(() => {
    keepToken(null);
    return Promise.resolve(token('second'));
  });

  await getJson('a');
  expect(heldToken.get()).toBeNull();
});

test("when another tab signs someone else in, none of the first person's replies stay", async () => {
  await Promise.all([
    client.fetchQuery(privateQuery('own')),
    client.fetchQuery(publicQuery('all')),
  ]);

  accepted = ['theirs'];
  localStorage.setItem('auth_token', JSON.stringify(token('theirs', 'two')));
  dispatchEvent(new StorageEvent('storage', { key: 'auth_token' }));

  await waitFor(() => expect(sessionStatus.get()).toBe('signed-in'));
  expect(client.getQueriesData({}).flatMap(([, reply]) => reply ?? [])).toEqual([
    { sent: 'theirs' },
  ]);
});
