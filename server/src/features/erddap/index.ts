export { erddapFeature } from './routes';
export { rootOf } from './address';
export { creditOf } from './credit';
