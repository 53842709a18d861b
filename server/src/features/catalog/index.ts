export { catalogFeature } from './feature';
export { storeFile } from './files/stored-files';
export { createDataset } from './publish';
export { catalogOf } from './search/find-records';
