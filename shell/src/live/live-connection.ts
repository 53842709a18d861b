import { apiUrl, bus, type QueryClient, isUnreachable } from '@tern/shared/runtime';
import { reconnect } from '../offline/keep-local-tables';
import { heldToken, type Token } from '../session/token';
import { readEvents } from './read-events';
import { createRefresher } from './refresh-queries';
import { followWithdrawals } from './withdrawals';

const RECONNECT_MS = 10_000;
/** A request on a dead signal can hang for minutes, also once the signal is back. */
const ANSWER_MS = 15_000;

/** The session renews a token that has run out, and the stream is then opened again. */
function freshToken(): Token | null {
  const token = heldToken.get();

  return token && token.renew_at > Date.now() ? token : null;
}

/**
 * Holds the page's one event stream, in the name of whoever is signed in.
 * A hidden tab lets go of it, as browsers allow only six to a site.
 */
export function connectLive(client: QueryClient): void {
  const refresh = createRefresher(client);
  const hearWithdrawals = followWithdrawals(client);
  let stream: AbortController | undefined;
  let subject: string | undefined;
  let missed: 'platforms' | 'notifications' | undefined;

  async function listen(token: Token | null, signal: AbortSignal): Promise<void> {
    subject = token?.subject;

    const headers: HeadersInit = token ? { authorization: `Bearer ${token.access_token}` } : {};
    const giveUp = setTimeout(tryLater, ANSWER_MS, signal);
    const response = await fetch(apiUrl('v1/live'), {
      headers,
      signal,
      cache: 'no-store',
    }).finally(() => clearTimeout(giveUp));
    const { ok, status, body } = response;
    if (status === 401 && token) return listen(null, signal);
    if (!ok || !body) return;

    if (missed && isUnreachable.get()) await reconnect(client);
    hearWithdrawals(Number(response.headers.get('x-tern-withdrawals')));
    if (missed) refresh({ type: missed });
    missed = undefined;
    await readEvents(body, (event) => {
      if (event.type === 'withdrawal') hearWithdrawals(event.count);
      else refresh(event);
      bus.emit('live:event', event);
    });
  }

  function disconnect(): void {
    stream?.abort();
    stream = undefined;
  }

  function lose(): void {
    disconnect();
    missed = 'platforms';
  }

  function tryLater(signal: AbortSignal): void {
    if (signal.aborted) return;

    lose();
    setTimeout(connect, RECONNECT_MS * (0.5 + Math.random() / 2));
  }

  function connect(): void {
    if (stream || document.hidden) return;

    const { signal } = (stream = new AbortController());
    const retry = (): void => tryLater(signal);

    listen(freshToken(), signal).then(retry, retry);
  }

  heldToken.subscribe(() => {
    if (heldToken.get()?.subject === subject) return;

    disconnect();
    missed ??= 'notifications';
    connect();
  });
  // A withdrawal must be heard as soon as any call gets through again.
  isUnreachable.subscribe(() => isUnreachable.get() || connect());
  document.addEventListener('visibilitychange', () => (document.hidden ? lose() : connect()));
  addEventListener('online', connect);
  // An open request would keep the page out of the browser's back-forward cache.
  addEventListener('pagehide', lose);
  addEventListener('pageshow', connect);
  connect();
}
