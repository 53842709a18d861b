export { samplesFeature } from './routes';
