export { findPlaces } from './find-places';
export { nearestTown } from './nearest-town';
export { placesFeature } from './routes';
