export { observationsFeature, sealing } from './feature';
export { parseIsoInstant } from './iso-instant';
export type { Reading } from './reading';
export { lastUpdatedByDataset, listLatest, type LatestReading } from './reads/latest-readings';
export { planBatches, type DayPart } from './store/batches';
export { addCounts, inOrder, noCounts, type Counts } from './store/merge';
export { newestPosition, saveTrack, type TrackPoint } from './store/tracks';
export { deleteReadingsBefore, sealDays } from './store/upkeep';
export { withReadingsLock, writeBatch } from './store/write';
