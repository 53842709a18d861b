import type { UseQueryResult } from '@tern/shared/runtime';

export interface CombinedCalls<Reply> {
  /** One for each call, once all have come. */
  replies: Reply[] | undefined;
  /** Of the first call that has nothing to show. */
  error: Error | null;
  retry: () => void;
}

/** The `combine` of `useQueries`, for calls that are of use only together. */
export function combineCalls<Reply>(calls: readonly UseQueryResult<Reply>[]): CombinedCalls<Reply> {
  const replies = calls.flatMap(({ data }) => (data === undefined ? [] : [data]));

  return {
    replies: replies.length === calls.length ? replies : undefined,
    error: calls.find(({ data, error }) => data === undefined && error)?.error ?? null,
    retry: () => calls.forEach(({ refetch }) => void refetch()),
  };
}
