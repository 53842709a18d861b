import type { ReadBatch, ReadSeries } from '../../readers';
import { siteKey } from '../site-key';

/** One value of a file, at the time and depth that ingest would give it. */
export interface FileValue {
  series: ReadSeries;
  site: string;
  time: number;
  /** Metres. 0 in the air. */
  depth: number;
  value: number | string;
  line: number;
}

export type Visit = (one: FileValue) => void;

/** Reads the file again from its start. */
export type Scan<Result = unknown> = (visit: Visit) => Promise<Result>;

export function toMillimeter(meters: number): number {
  return Math.round(meters * 1000) / 1000;
}

export function visitValues(batch: ReadBatch, onlySite: string | undefined, visit: Visit): void {
  for (const series of batch.series) {
    const site = siteKey(series.site ?? '');
    if (onlySite !== undefined && site !== siteKey(onlySite)) continue;

    series.times.forEach((time, row) =>
      visit({
        series,
        site,
        time: Math.floor(time),
        depth: toMillimeter(series.depthsMeters?.[row] ?? series.depthMeters ?? 0),
        value: series.values[row] ?? NaN,
        line: series.lines[row] ?? 0,
      }),
    );
  }
}
