export { favoritesFeature } from './routes';
