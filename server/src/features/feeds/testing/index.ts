export { driveFeed, feedStatusOf, type Clock } from './drive-feed';
export { markersOf, readBack } from './read-back';
