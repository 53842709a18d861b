export { findPlaces } from './find-places';
export { placesFeature } from './routes';
