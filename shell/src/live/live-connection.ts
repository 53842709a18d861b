import type { LiveEvent } from '@tern/shared/contract';
import { apiUrl, bus, type QueryClient } from '@tern/shared/runtime';
import { createRefresher } from './refresh-queries';

const RECONNECT_MS = 10_000;

/** Holds the page's one event stream. A hidden tab lets go of it, as browsers allow only six to a site. */
export function connectLive(client: QueryClient): void {
  const refresh = createRefresher(client);
  let source: EventSource | undefined;
  let mayHaveMissed = false;

  const disconnect = (): void => {
    source?.close();
    source = undefined;
    mayHaveMissed = true;
  };

  const connect = (): void => {
    if (source || document.hidden) return;

    source = new EventSource(apiUrl('v1/live'));
    source.onopen = () => {
      if (mayHaveMissed) refresh({ type: 'platforms' });
    };
    source.onmessage = (message: MessageEvent<string>) => {
      const event = JSON.parse(message.data) as LiveEvent;

      refresh(event);
      bus.emit('live:event', event);
    };
    // Browsers give up for good after an error status, such as a proxy's 502, so we retry ourselves.
    source.onerror = () => {
      disconnect();
      setTimeout(connect, RECONNECT_MS * (0.5 + Math.random() / 2));
    };
  };

  document.addEventListener('visibilitychange', () => (document.hidden ? disconnect() : connect()));
  addEventListener('online', connect);
  connect();
}
