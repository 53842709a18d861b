import type { Favorite } from '@tern/shared/contract';
import {
  ApiError,
  callApi,
  privateQuery,
  type ApiQuery,
  type QueryClient,
} from '@tern/shared/runtime';

const PATH = 'v1/obs-dataset-favorites';

export function favoritesQuery(): ApiQuery<Favorite[]> {
  // The list may have changed in another tab.
  return { ...privateQuery<Favorite[]>(PATH), refetchOnWindowFocus: true };
}

/** Puts a change that the server has accepted into the cached list, and fetches that again. */
async function record(
  client: QueryClient,
  change: (list: Favorite[]) => Favorite[],
): Promise<void> {
  const { queryKey } = favoritesQuery();

  await client.cancelQueries({ queryKey });
  client.setQueryData<Favorite[]>(queryKey, (list) => list && change(list));
  void client.invalidateQueries({ queryKey });
}

function without(list: Favorite[], obsDatasetId: number): Favorite[] {
  return list.filter((favorite) => favorite.obs_dataset_id !== obsDatasetId);
}

export async function addFavorite(client: QueryClient, obsDatasetId: number): Promise<void> {
  const added = await callApi<Favorite>('POST', PATH, { body: { obs_dataset_id: obsDatasetId } });

  await record(client, (list) => [...without(list, obsDatasetId), added]);
}

export async function renameFavorite(
  client: QueryClient,
  { obs_dataset_favorite_id: id }: Favorite,
  nickname: string,
): Promise<void> {
  const renamed = await callApi<Favorite>('PUT', `${PATH}/${id}`, { body: { nickname } });

  await record(client, (list) => [...without(list, renamed.obs_dataset_id), renamed]);
}

/** One that is already gone counts as removed. */
export async function removeFavorite(client: QueryClient, obsDatasetId: number): Promise<void> {
  const list = await client.ensureQueryData(favoritesQuery());
  const favorite = list.find((one) => one.obs_dataset_id === obsDatasetId);
  if (!favorite) return;

  try {
    await callApi('DELETE', `${PATH}/${favorite.obs_dataset_favorite_id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
  await record(client, (current) => without(current, obsDatasetId));
}
