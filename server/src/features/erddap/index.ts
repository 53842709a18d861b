export { erddapFeature } from './routes';
