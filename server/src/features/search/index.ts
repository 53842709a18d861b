export { searchFeature } from './routes';
