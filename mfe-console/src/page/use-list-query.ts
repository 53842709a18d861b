import { useSearchParams } from '@tern/shared/runtime';

export type QueryChange = Record<string, string | null>;

/** A list's state in the address. Null removes a key, and any change but a page's goes to page 1. */
export function useListQuery(): [URLSearchParams, (change: QueryChange) => void] {
  const [query, setQuery] = useSearchParams();

  const change = (pairs: QueryChange): void => {
    const next = new URLSearchParams(query);
    const changes: QueryChange = { page: null, ...pairs };

    for (const [key, value] of Object.entries(changes)) {
      if (value === null) next.delete(key);
      else next.set(key, value);
    }
    setQuery(next, { replace: true });
  };

  return [query, change];
}
