import { ApiError, createStore, type Query, type QueryClient } from '@tern/shared/runtime';
import { readLocal, writeLocal } from './local-tables';

/** Writing waits, so that the storage library does not compete with the first view for the signal. */
const WRITE_DELAY_MS = 2000;

/** True from a call that found no server until one succeeds. */
export const isUnreachable = createStore(false);

/** Stores the replies that belong in a local table, and brings them back when the API is unreachable. */
export function keepLocalTables(client: QueryClient, mode: string): void {
  // The mode is in the key, so that a demo once run at this address never stands in for real data.
  const keyOf = ({ meta, queryHash }: Query): string | null =>
    typeof meta?.table === 'string' ? `${mode}/${meta.table}/${queryHash}` : null;

  const restore = async (query: Query, key: string): Promise<void> => {
    const reply = await readLocal(key);

    if (reply !== null && query.state.data === undefined) {
      client.setQueryData(query.queryKey, reply, { updatedAt: 0 });
    }
  };

  client.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated') return;

    const { action } = event;
    const query = event.query as Query;
    const key = keyOf(query);

    if (action.type === 'success' && !action.manual) {
      isUnreachable.set(false);
      if (key) setTimeout(() => void writeLocal(key, action.data), WRITE_DELAY_MS);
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
