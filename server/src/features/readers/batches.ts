import type { RejectedLine } from '@tern/shared/contract';
import type { Measure } from './columns/measure';
import type { ReadSeries, TakeBatch } from './types';

export interface Position {
  latitude: number;
  longitude: number;
}

/** What a row's readings have in common. */
export interface Occasion {
  line: number;
  time: number;
  isDateOnly?: boolean;
  site?: string;
  /** Null where the table has positions, but this row has none. */
  position?: Position | null;
}

const BATCH_VALUES = 20_000;

/** Sorts readings into series, counts them, and hands them over in batches. */
export class Batches {
  rows = 0;
  values = 0;
  missing = 0;
  firstRejected?: RejectedLine;

  private byMeasure = new Map<Measure, Map<string, ReadSeries>>();
  /** The series of a table with no sites, dates alone or depths, which need no key. */
  private plain = new Map<Measure, ReadSeries>();
  private rejected: RejectedLine[] = [];
  private held = 0;

  constructor(
    private readonly take: TakeBatch,
    private readonly size = BATCH_VALUES,
  ) {}

  get isFull(): boolean {
    return this.held >= this.size;
  }

  reject(line: number, reason: string): void {
    this.firstRejected ??= { line, reason };
    this.rejected.push({ line, reason });
    this.held += 1;
  }

  /** `rowDepthMeters` is for a table that gives each reading's own depth. */
  add(measure: Measure, occasion: Occasion, value: number | string, rowDepthMeters?: number): void {
    const hasDepths = rowDepthMeters !== undefined;
    const isPlain = !hasDepths && !occasion.isDateOnly && occasion.site === undefined;
    let series = isPlain ? this.plain.get(measure) : undefined;

    if (!series) {
      series = this.seriesFor(measure, occasion, hasDepths);
      if (isPlain) this.plain.set(measure, series);
    }

    series.times.push(occasion.time);
    series.values.push(value);
    series.lines.push(occasion.line);
    series.depthsMeters?.push(rowDepthMeters ?? NaN);
    series.latitudes?.push(occasion.position?.latitude ?? NaN);
    series.longitudes?.push(occasion.position?.longitude ?? NaN);

    measure.report.values = (measure.report.values ?? 0) + 1;
    this.values += 1;
    this.held += 1;
  }

  async flush(): Promise<void> {
    if (this.held === 0) return;

    const series = [...this.byMeasure.values()].flatMap((own) => [...own.values()]);
    const { rejected } = this;

    this.byMeasure = new Map();
    this.plain = new Map();
    this.rejected = [];
    this.held = 0;
    await this.take({ series, rejected });
  }

  private seriesFor(measure: Measure, occasion: Occasion, hasDepths: boolean): ReadSeries {
    const { site, isDateOnly, position } = occasion;
    const key = isDateOnly || hasDepths ? `\n${isDateOnly} ${hasDepths} ${site}` : (site ?? '');
    const own = this.byMeasure.get(measure) ?? new Map<string, ReadSeries>();
    const known = own.get(key);

    if (known) return known;

    const series: ReadSeries = {
      standardName: measure.standardName,
      unit: measure.unit,
      depthMeters: measure.isSubmerged && !hasDepths ? (measure.depthMeters ?? 0) : null,
      column: measure.report.name,
      ...(site !== undefined && { site }),
      ...(isDateOnly && { isDateOnly }),
      times: [],
      values: [],
      lines: [],
      ...(hasDepths && { depthsMeters: [] }),
      ...(position !== undefined && { latitudes: [], longitudes: [] }),
    };

    this.byMeasure.set(measure, own.set(key, series));
    return series;
  }
}
