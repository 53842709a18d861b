export type { SeriesInput } from './entries';
export { ingest, ingestSeries, type IngestOptions } from './ingest';
export { retestParameter } from './retest';
export { undoImport } from './undo';
export { ingestFeature } from './routes';
export { readTime } from './read-time';
export { Refusal } from './refusal';
export { relabelPeriod } from './relabel';
