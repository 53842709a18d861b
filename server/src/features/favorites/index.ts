export { favoritesFeature } from './routes';
export { listFavorites } from './favorites';
