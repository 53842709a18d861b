import { HOUR_SECONDS } from '@tern/shared/domain';
import type { FileReport } from '@tern/shared/contract';
import type { ReadBatch, ReadSeries } from '../../readers';
import { siteKey } from '../site-key';
import { Meetings } from './meetings';
import { toMillimeter, type FileValue, type Scan } from './rows';

/** What takes a file's rows, which decides what a depth in each row means. */
export type Taker = 'samples' | 'fixed' | 'moving';

export interface LevelledSeries extends ReadSeries {
  /** The samples whose depths were changed, with their own. */
  ownDepths?: [time: number, meters: number][];
}

/** No two sensors of a string are closer, unless they also report at one time. */
const CLOSE_METERS = 0.0995;
/** Nobody samples by hand so often. */
const LOGGED_SECONDS = 3 * HOUR_SECONDS;
const MAX_DEPTHS = 200_000;

/** Quarters of the first metre, and whole metres below it. */
function levelOf(meters: number): number {
  return meters < 1 ? Math.round(meters * 4) / 4 : Math.round(meters);
}

/** NDBC and ERDDAP name each sensor's depth, and Tern's own downloads must come back as they were. */
function hasNominalDepths({ format, columns }: FileReport): boolean {
  return (
    format === 'ndbc' ||
    format === 'erddap-json' ||
    columns.some(({ name }) => /^platform(_name)?$|_qc_agg\b/.test(name))
  );
}

/** Groups the depths that were measured row by row, so that a series is a sensor or a level. */
export class Levels {
  /** By site and depth. */
  private readonly seen = new Map<string, Map<number, { time: number; isLogged: boolean }>>();
  private depthCount = 0;
  private readonly meetings = new Meetings(({ series, depth }) =>
    series.depthsMeters ? levelOf(depth) : depth,
  );
  private readonly grouped = new Set<string>();
  /** The sites and times at which two samples share a level. */
  private readonly crowded = new Set<string>();

  constructor(private readonly taker: Taker) {}

  get note(): string | undefined {
    if (this.grouped.size === 0) return undefined;

    const own =
      this.taker === 'samples' ? " Each sample's own depth is kept with its details." : '';

    return `The depths vary from row to row, so they are grouped into levels: quarters of the first meter, and whole meters below it.${own}`;
  }

  /** Takes each value of the first read. */
  add(one: FileValue): void {
    const { series, site, depth, time } = one;

    if (this.taker === 'moving' || (!series.depthsMeters && series.depthMeters === null)) return;
    this.meetings.add(one);
    if (!series.depthsMeters) return;

    const depths = this.seen.get(site) ?? new Map<number, { time: number; isLogged: boolean }>();
    const known = depths.get(depth);

    if (known) {
      known.isLogged ||= time !== known.time && Math.abs(time - known.time) <= LOGGED_SECONDS;
      known.time = time;
    } else if (this.depthCount++ < MAX_DEPTHS) {
      this.seen.set(site, depths.set(depth, { time, isLogged: false }));
    }
  }

  /** Decides which sites' depths are grouped. No two values of one time are ever merged. */
  async settle(report: FileReport, scan: Scan): Promise<void> {
    const { grouped, crowded } = this;
    const isSamples = this.taker === 'samples';

    for (const [site, seen] of hasNominalDepths(report) ? [] : this.seen) {
      const depths = [...seen.keys()].sort((a, b) => a - b);
      const wander = depths.some((depth, at) => depth - (depths[at - 1] ?? -1) < CLOSE_METERS);
      const areSampled = isSamples && [...seen.values()].some(({ isLogged }) => !isLogged);

      if ((wander || areSampled) && depths.some((depth) => depth !== levelOf(depth)))
        grouped.add(site);
    }
    this.seen.clear();
    if (grouped.size === 0) return;

    await this.meetings.find(
      (visit) => (grouped.size > 0 ? scan(visit) : Promise.resolve()),
      (first, { site, time, depth }) => {
        if (first.depth === depth) return;

        if (isSamples && crowded.size < MAX_DEPTHS) crowded.add(`${time} ${site}`);
        else grouped.delete(site);
      },
    );
  }

  apply(batch: ReadBatch): void {
    const all: LevelledSeries[] = batch.series;

    for (const series of all) {
      const site = siteKey(series.site ?? '');
      if (!series.depthsMeters || !this.grouped.has(site)) continue;

      series.depthsMeters = series.depthsMeters.map((meters, row) => {
        const time = Math.floor(series.times[row] ?? NaN);
        const own = toMillimeter(meters);
        const level = this.crowded.has(`${time} ${site}`) ? own : levelOf(own);

        if (level !== own && this.taker === 'samples') (series.ownDepths ??= []).push([time, own]);
        return level;
      });
    }
  }
}
