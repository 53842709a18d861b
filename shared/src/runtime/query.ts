import { QueryClient, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { ApiError, getJson, type QueryParams } from './http';

export {
  QueryClientProvider,
  keepPreviousData,
  useMutation,
  useQueries,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
export type { Query, QueryClient, UseQueryResult } from '@tanstack/react-query';

/** Remotes of different ages share the cache, so a key names a call and holds its reply unchanged. */
export type ApiKey = readonly [scope: 'public' | 'private', path: string, params: QueryParams];

export type ApiQuery<Reply> = UseQueryOptions<Reply, Error, Reply, ApiKey>;

export interface QueryTraits {
  /** New readings change the reply: it follows live events, and is refetched in case they fail. */
  live?: boolean;
  /** Only this dataset's readings change it. For a call that names the dataset in its path. */
  obsDatasetId?: number;
  /** Only a release of the server changes the reply. */
  fixed?: boolean;
  /** The local table that keeps the reply for when the API cannot be reached. */
  table?: string;
}

const LIVE_REFETCH_MS = 300_000;
const FIXED_STALE_MS = 3_600_000;

/** A read that anyone may make. */
export function publicQuery<Reply>(
  path: string,
  params: QueryParams = {},
  traits: QueryTraits = {},
): ApiQuery<Reply> {
  return queryOptions<Reply, Error, Reply, ApiKey>({
    queryKey: ['public', path, params],
    queryFn: () => getJson<Reply>(path, params),
    refetchInterval: traits.live ? LIVE_REFETCH_MS : false,
    staleTime: traits.fixed ? FIXED_STALE_MS : 0,
    meta: { ...traits },
  });
}

/** A read of the user's own records. Enable it only while they are signed in. */
export function privateQuery<Reply>(path: string, params: QueryParams = {}): ApiQuery<Reply> {
  return queryOptions<Reply, Error, Reply, ApiKey>({
    queryKey: ['private', path, params],
    queryFn: () => getJson<Reply>(path, params),
  });
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 0,
        gcTime: Infinity,
        refetchOnWindowFocus: false,
        // Offline, a call must fail rather than wait, so that the stored readings are shown.
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isOutage,
      },
    },
  });
}
