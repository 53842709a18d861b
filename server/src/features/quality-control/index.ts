export { qualityControlFeature } from './routes';
