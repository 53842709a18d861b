export { listMarkers } from './datasets';
export { listMarkerIcons, removeMarkerIcon, setMarkerIcon } from './marker-icons';
export { fleetFeature } from './routes';
