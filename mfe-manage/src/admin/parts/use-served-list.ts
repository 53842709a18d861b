import { ADMIN_PAGE_SIZE } from '@tern/shared/domain';
import {
  sliceOf,
  useAddressState,
  useServedPage,
  type PageOf,
  type QueryChange,
} from '@tern/shared/page';
import {
  keepPreviousData,
  privateQuery,
  useQuery,
  type QueryParams,
  type UseQueryResult,
} from '@tern/shared/runtime';

interface Served {
  results: unknown[];
  start: number;
  total: number;
}

export interface ServedList<Reply extends Served> {
  call: UseQueryResult<Reply>;
  page: PageOf<Reply['results'][number]> | undefined;
  search: string;
  change: (change: QueryChange) => void;
}

const LONGEST_SEARCH = 200;

/** A list that the server searches and pages, by the address's `q` and `page`. */
export function useServedList<Reply extends Served>(
  path: string,
  filter: QueryParams,
): ServedList<Reply> {
  const [query, change] = useAddressState();
  const { start } = sliceOf(query, ADMIN_PAGE_SIZE);
  const search = query.get('q') ?? '';
  const q = search.trim().slice(0, LONGEST_SEARCH) || undefined;
  const call = useQuery({
    ...privateQuery<Reply>(path, { ...filter, q, start }),
    placeholderData: keepPreviousData,
  });

  return { call, page: useServedPage(call.data, ADMIN_PAGE_SIZE, change, start), search, change };
}
