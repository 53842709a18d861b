export type { SeriesInput } from './entries';
export { ingest, ingestSeries } from './ingest';
export { ingestFeature } from './routes';
