export { listMarkers } from './datasets';
export { listMarkerIcons, setMarkerIcon } from './marker-icons';
export { fleetFeature } from './routes';
