export { pagesFeature } from './routes';
