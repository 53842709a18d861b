import { readStored, writeStored, type Query, type QueryClient } from '@tern/shared/runtime';
import { forgetLocalTables } from '../offline/keep-local-tables';
import { refetch } from './refresh-queries';

const KEY = 'withdrawals';

/**
 * Returns the function that takes the server's count of what has ceased to be public. When it
 * changes, also between visits, no reply that was kept may be shown again.
 */
export function followWithdrawals(client: QueryClient): (count: number) => void {
  let known = readStored(KEY);

  const isIdleCopy = (query: Query): boolean =>
    query.queryKey[0] === 'public' && !query.meta?.fixed && query.state.fetchStatus === 'idle';

  return (count) => {
    if (count === known) return;

    const isFirstVisit = known === null;

    known = count;
    writeStored(KEY, count);
    if (isFirstVisit) return;

    forgetLocalTables();
    void client.resetQueries({ type: 'inactive', predicate: isIdleCopy });
    // The catalogue too, as fetching it is what puts it back in the local tables.
    void refetch(client, ({ meta }) => !meta?.fixed || Boolean(meta.table));
  };
}
