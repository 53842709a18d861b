export { apiDocsFeature } from './routes';
