import { favoritesQuery } from '@tern/shared/api';
import { useFavorites } from '@tern/shared/platform';
import { useQuery, useSessionStatus } from '@tern/shared/runtime';
import { parseFavoritesCookie } from '@tern/shared/scene';
import { useMemo } from 'react';

type Favorites = ReturnType<typeof useFavorites>;

/** The viewer's favourites. Until they have come, those that the server's picture was drawn with. */
export function usePinFavorites(): Favorites {
  const favorites = useFavorites();
  const isSignedOut = useSessionStatus() === 'signed-out';
  const { data } = useQuery({ ...favoritesQuery(), enabled: false });
  const remembered = useMemo(
    () => new Map(parseFavoritesCookie(isSignedOut ? '' : document.cookie).map((id) => [id, null])),
    [isSignedOut],
  );

  return isSignedOut || data ? favorites : remembered;
}
