export { listMarkers } from './datasets';
export { fleetFeature } from './routes';
