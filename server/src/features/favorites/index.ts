export { listFavorites } from './favorites';
export { favoritesFeature } from './routes';
