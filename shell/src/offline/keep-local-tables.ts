import {
  ApiError,
  callApi,
  isUnreachable,
  type ApiKey,
  type Query,
  type QueryClient,
} from '@tern/shared/runtime';
import { heldToken } from '../session/token';
import { PATIENCE_MS } from './app-cache';
import { deleteLocalTables, readLocal, writeLocal } from './local-tables';

/** The first writes wait, so that the storage library does not compete with the first view. */
const WRITE_DELAY_MS = 2000;
/** With no copy to show, the server counts as unreachable after this long with no answer to any call. */
const HANG_MS = 10_000;
/** How often one table is fetched again for someone who is signed in. */
const COPY_PAUSE_MS = 300_000;

const copiedAt = new Map<string, number>();

/** Grows when the tables are emptied, so that a reply from before is not written after. */
let era = 0;

/** Other queries read files, which the service worker can answer with no server. */
function isApiCall({ queryKey: [scope, path] }: Query): boolean {
  return (scope === 'public' || scope === 'private') && /^v\d\//.test(String(path));
}

export function forgetLocalTables(): void {
  era += 1;
  copiedAt.clear();
  void deleteLocalTables();
}

/** Asks again for all that is shown, without waiting for calls that may hang. */
export async function reconnect(client: QueryClient): Promise<void> {
  await client.cancelQueries({ predicate: ({ meta }) => Boolean(meta?.table) });
  void client.refetchQueries({ type: 'active' });
}

/** Stores the replies that belong in a local table, and brings them back when the API is unreachable. */
export function keepLocalTables(client: QueryClient, mode: string): void {
  let firstView: Promise<void> | undefined;
  let answeredAt = 0;

  // The mode is in the key, so that a demo once run at this address never stands in for real data.
  const keyOf = ({ meta, queryHash }: Query): string | null =>
    typeof meta?.table === 'string' ? `${mode}/${meta.table}/${queryHash}` : null;

  const restore = async (query: Query, key: string): Promise<void> => {
    if (query.state.data !== undefined) return;

    const readIn = era;
    const reply = await readLocal(key);

    if (reply !== null && readIn === era && query.state.data === undefined) {
      client.setQueryData(query.queryKey, reply, { updatedAt: 0 });
      isUnreachable.set(true);
    }
  };

  /** A member's reply may hold what only members see, so what is kept is asked for as a visitor. */
  const keep = async (
    query: Query,
    key: string,
    reply: unknown,
    isPublic: boolean,
  ): Promise<void> => {
    const fetchedIn = era;

    firstView ??= new Promise((resolve) => setTimeout(resolve, WRITE_DELAY_MS));
    await firstView;
    if (fetchedIn !== era) return;
    if (isPublic) return writeLocal(key, reply);
    if (Date.now() - (copiedAt.get(key) ?? 0) < COPY_PAUSE_MS) return;

    const [, path, params] = query.queryKey as ApiKey;

    copiedAt.set(key, Date.now());
    const copy = await callApi('GET', path, { params, token: null }).catch(() => undefined);
    if (copy !== undefined && fetchedIn === era) await writeLocal(key, copy);
  };

  client.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated') return;

    const { action } = event;
    const query = event.query as Query;
    const key = keyOf(query);

    // The call goes on, and its reply replaces the copy.
    if (action.type === 'fetch' && key) {
      setTimeout(
        () => query.state.fetchStatus === 'fetching' && void restore(query, key),
        isUnreachable.get() ? 0 : PATIENCE_MS,
      );

      const askedAt = Date.now();

      setTimeout(() => {
        if (query.state.fetchStatus === 'fetching' && answeredAt < askedAt) isUnreachable.set(true);
      }, HANG_MS);
    }

    if (action.type === 'success' && !action.manual && isApiCall(query)) {
      // Signing out cancels the calls that are under way.
      const isPublic = !heldToken.get() || query.meta?.fixed === true;

      answeredAt = Date.now();
      if (isUnreachable.get()) isUnreachable.set(false);
      if (key) void keep(query, key, action.data, isPublic);
    }

    if (
      action.type === 'error' &&
      action.error instanceof ApiError &&
      action.error.isOutage &&
      key
    ) {
      isUnreachable.set(true);
      void restore(query, key);
    }
  });
}
