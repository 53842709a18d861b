import { useLocation, useNavigate, useSearchParams } from '@tern/shared/runtime';

export type QueryChange = Record<string, string | null>;

/** State kept in the address. Null removes a key, and any other change takes a list to page 1. */
export function useAddressState(): [URLSearchParams, (change: QueryChange) => void] {
  const [query] = useSearchParams();
  const { hash } = useLocation();
  const navigate = useNavigate();

  const change = (pairs: QueryChange): void => {
    const next = new URLSearchParams(query);
    const changes: QueryChange = { page: null, ...pairs };

    for (const [key, value] of Object.entries(changes)) {
      if (value === null) next.delete(key);
      else next.set(key, value);
    }
    void navigate({ search: next.toString(), hash }, { replace: true });
  };

  return [query, change];
}
