import { favoritesQuery } from '@tern/shared/api';
import { createStore, useIsSignedIn, useQuery, useStore, useSwitch } from '@tern/shared/runtime';
import { useMemo } from 'react';

/** Nicknames by obs dataset id. A favourite with no nickname has null. */
export type Nicknames = ReadonlyMap<number, string | null>;

/** By obs dataset id: whether it is to be a favourite, until the server has answered. */
export const favoriteWishes = createStore<ReadonlyMap<number, boolean>>(new Map());

/** The viewer's favourites, with changes that are still on their way. A visitor has none. */
export function useFavorites(): Nicknames {
  const isSignedIn = useIsSignedIn();
  const enabled = useSwitch('favorites') && isSignedIn;
  const { data } = useQuery({ ...favoritesQuery(), enabled });
  const wishes = useStore(favoriteWishes);

  return useMemo(() => {
    if (!enabled) return new Map();

    const favorites = new Map(data?.map((one) => [one.obs_dataset_id, one.nickname]));

    for (const [id, isWanted] of wishes) {
      if (isWanted) favorites.set(id, favorites.get(id) ?? null);
      else favorites.delete(id);
    }
    return favorites;
  }, [enabled, data, wishes]);
}
