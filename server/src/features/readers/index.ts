export { findStandardName } from './columns/vocabulary';
export { readLines } from './ndbc/lines';
export { toSeries, type Series } from './ndbc/series';
export { readTable, type Table } from './ndbc/table';
export { findOptionFault } from './option-fault';
export { quote } from './quote';
export { readDataFile } from './read-data-file';
export { FileRefusal } from './refusal';
export type { FileInput, ReadBatch, ReadOptions, ReadSeries, TakeBatch } from './types';
