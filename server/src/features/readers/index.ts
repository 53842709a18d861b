export { quote, readLines } from './ndbc/lines';
export { toSeries, type Series } from './ndbc/series';
export { readTable, type Table } from './ndbc/table';
export { FileRefusal } from './refusal';
export type { FileInput, ReadBatch, ReadOptions, ReadSeries, TakeBatch } from './types';
