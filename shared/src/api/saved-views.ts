import type { SavedView, SavedViewFields } from '@tern/shared/contract';
import {
  ApiError,
  callApi,
  privateQuery,
  type ApiQuery,
  type QueryClient,
} from '@tern/shared/runtime';

const PATH = 'v1/saved-views';

export function savedViewsQuery(): ApiQuery<SavedView[]> {
  // The list may have changed in another tab.
  return { ...privateQuery<SavedView[]>(PATH), refetchOnWindowFocus: true };
}

function refresh(client: QueryClient): Promise<void> {
  return client.invalidateQueries({ queryKey: savedViewsQuery().queryKey });
}

/** Adds a view, or changes the one with this id. */
export async function saveView(
  client: QueryClient,
  body: SavedViewFields,
  id?: number,
): Promise<SavedView> {
  const saved = await (id === undefined
    ? callApi<SavedView>('POST', PATH, { body })
    : callApi<SavedView>('PUT', `${PATH}/${id}`, { body }));

  await refresh(client);
  return saved;
}

/** One that is already gone counts as removed. */
export async function removeView(client: QueryClient, id: number): Promise<void> {
  try {
    await callApi('DELETE', `${PATH}/${id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  await refresh(client);
}
