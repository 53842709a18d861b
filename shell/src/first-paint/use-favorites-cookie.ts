import { favoritesQuery } from '@tern/shared/api';
import { useQuery, useSessionStatus } from '@tern/shared/runtime';
import { formatFavoritesCookie } from '@tern/shared/scene';
import { useEffect } from 'react';

/** Follows the favourites that any page has fetched, and forgets them at sign-out. */
export function useFavoritesCookie(): void {
  const isSignedOut = useSessionStatus() === 'signed-out';
  const { data } = useQuery({ ...favoritesQuery(), enabled: false });

  useEffect(() => {
    const favorites = isSignedOut ? [] : data;

    if (favorites)
      document.cookie = formatFavoritesCookie(favorites.map((one) => one.obs_dataset_id));
  }, [isSignedOut, data]);
}
