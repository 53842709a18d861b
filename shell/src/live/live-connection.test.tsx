import { heldToken } from '../session/token';
import { connectLive } from './live-connection';

const mockRefresh = jest.fn();

jest.mock('./refresh-queries', () => ({ createRefresher: () => mockRefresh }));
jest.mock('./withdrawals', () => ({ followWithdrawals: () => () => {} }));
jest.mock('./read-events', () => ({ readEvents: (body) => body }));

test('the stream follows the session, and makes up for what it may have missed', async () => {
  jest.useFakeTimers();
  const streams = [];
  const open = () => streams.filter(({ signal }) => !signal.aborted).map(({ token }) => token);
  const hold = async (access_token: string, subject: string, lifeMs = 60_000) => {
    heldToken.set({ access_token, subject, renew_at: Date.now() + lifeMs });
    await jest.advanceTimersByTimeAsync(0);
  };

  global.fetch = async (_url, { headers, signal }) => {
    const token = headers.authorization?.slice(7);
    if (token === 'refused') return { ok: false, status: 401 };

    const body = new Promise((end) => streams.push({ token, signal, end }));

    return { ok: true, headers: new Map(), body };
  };

  await hold('stale', 'a', -1);
  connectLive(null);
  expect(open()).toEqual([undefined]);

  await hold('first', 'a');
  await hold('renewed', 'a');
  expect(open()).toEqual(['first']);
  expect(mockRefresh.mock.calls).toEqual([[{ type: 'notifications' }]]);

  streams.at(-1).end();
  await jest.advanceTimersByTimeAsync(10_000);
  expect(open()).toEqual(['renewed']);
  expect(mockRefresh).toHaveBeenLastCalledWith({ type: 'platforms' });

  await hold('refused', 'b');
  expect(open()).toEqual([undefined]);

  await hold('second', 'b');
  expect(open()).toEqual(['second']);

  heldToken.set(null);
  expect(open()).toEqual([undefined]);
});
