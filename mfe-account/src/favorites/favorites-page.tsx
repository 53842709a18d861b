export function FavoritesPage(): null {
  return null;
}
