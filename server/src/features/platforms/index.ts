export {
  addPlatformMessage,
  listPlatformMetadata,
  setPlatformMetadata,
  setPlatformPartners,
} from './details';
export {
  addPlatformEvent,
  currentEvents,
  listPlatformEvents,
  loadCollectionStatus,
  type NewEvent,
} from './events';
export {
  findPlatforms,
  getDataset,
  getPlatform,
  type Platform,
  type PlatformFilter,
} from './find-platforms';
export { platformsFeature } from './routes';
export { dateOnlyTimes, isDateOnly, withDateOnly } from './sample-dates';
export { createPlatform, updatePlatform, type NewPlatform } from './save-platform';
export { distanceToLakeKm, nearestWater, shoreOf } from './waters';
export {
  deleteSampleDetailsBefore,
  loadSampleDetails,
  saveSampleDetails,
  type DetailsRow,
} from './sample-details';
