import { parseId } from '@tern/shared/domain';
import { useEffect } from 'react';
import type { PageOf } from './paging';
import type { QueryChange } from './use-address-state';

const LAST_ASKED_PAGE = 1_000_000;

/** The part of a list to ask the server for, by the address's `page`. */
export function sliceOf(query: URLSearchParams, size: number): { start: number; size: number } {
  const number = Math.min(parseId(query.get('page') ?? undefined) ?? 1, LAST_ASKED_PAGE);

  return { start: (number - 1) * size, size };
}

/** The page that the server sent. An address past the end of the list turns to its last page. */
export function useServedPage<Item>(
  reply: { results: Item[]; start: number; total: number } | undefined,
  size: number,
  change: (change: QueryChange) => void,
  askedStart: number,
): PageOf<Item> | undefined {
  const count = Math.max(1, Math.ceil((reply?.total ?? 0) / size));
  const isPastEnd = reply !== undefined && reply.total > 0 && reply.start >= reply.total;
  const mustTurn = isPastEnd && reply.start === askedStart;

  useEffect(() => {
    if (mustTurn) change({ page: String(count) });
  });

  if (!reply || isPastEnd) return undefined;

  const { results: items, start, total } = reply;
  return { items, number: start / size + 1, count, first: start + 1, total };
}
