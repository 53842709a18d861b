/** Favourites lead their clusters. This tells the first map which they are, so that it need not regroup. */
const NAME = 'tern-favorites';
const PATTERN = new RegExp(`(?:^|; )${NAME}=([\\d.]+)`);

/** It goes with every request, so it is kept small. */
const MOST_FAVORITES = 50;
const YEAR_SECONDS = 31_536_000;

/** What to assign to `document.cookie`. With no ids, that deletes it. */
export function formatFavoritesCookie(obsDatasetIds: readonly number[]): string {
  const value = obsDatasetIds.slice(0, MOST_FAVORITES).join('.');

  return `${NAME}=${value}; path=/; samesite=lax; max-age=${value ? YEAR_SECONDS : 0}`;
}

/** The obs dataset ids in a `Cookie` header, or in `document.cookie`. */
export function parseFavoritesCookie(cookies: string): number[] {
  return PATTERN.exec(cookies)?.[1]?.split('.', MOST_FAVORITES).map(Number) ?? [];
}
