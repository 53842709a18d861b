import type { FileReadingOptions, FileReport, RejectedLine } from '@tern/shared/contract';

/** A file on disk, or one's content. */
export type FileInput = { path: string } | { content: Uint8Array | string };

export interface ReadOptions extends FileReadingOptions {
  /** The most that a file may hold once unpacked. 1 GB if absent. */
  maxUnpackedBytes?: number;
  /** A batch is handed over at the first line that takes it past this. 20,000 if absent. */
  batchValues?: number;
}

/** Fits ingest's `SeriesInput`. All its arrays have one length, and none holds a missing value. */
export interface ReadSeries {
  standardName: string;
  /** A unit id. Values are as the file has them. */
  unit: string;
  /** Null in the air, and where `depthsMeters` gives each reading's own. */
  depthMeters: number | null;
  /** The `name` of its column's report. */
  column: string;
  /** Where a column names the site or station, even if the file has just one. */
  site?: string;
  /** The rows have a date and no time. `times` are then noon UTC of each date. */
  isDateOnly?: boolean;
  /** Epoch seconds. */
  times: number[];
  /** A string is a limit of detection, such as '<0.1'. */
  values: (number | string)[];
  lines: number[];
  depthsMeters?: number[];
  /** NaN where a row has no position. */
  latitudes?: number[];
  longitudes?: number[];
}

export interface ReadBatch {
  series: ReadSeries[];
  /** Whole lines, and single cells of lines whose other cells were read. */
  rejected: RejectedLine[];
}

/** A file's report, but for its counts. */
export type Findings = Omit<FileReport, 'rows' | 'values' | 'missing'>;

/** Reading waits for it, so a slow taker holds no more than one batch in memory. */
export type TakeBatch = (batch: ReadBatch) => void | Promise<void>;
