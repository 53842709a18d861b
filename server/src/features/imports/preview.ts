import type { PreviewSeries } from '@tern/shared/contract';
import type { ReadSeries } from '../readers';

type Point = PreviewSeries['points'][number];

/** The lowest and the highest of a run of readings. */
type Extremes = [low: Point, high: Point];

interface Sketch {
  series: Omit<PreviewSeries, 'points'>;
  runs: Extremes[];
  runLength: number;
}

const MAX_SERIES = 100;
const MAX_RUNS = 100;

function height([, value]: Point): number {
  return typeof value === 'number' ? value : Number(value.slice(1));
}

function join([low, high]: Extremes, [otherLow, otherHigh]: Extremes = [low, high]): Extremes {
  return [
    height(otherLow) < height(low) ? otherLow : low,
    height(otherHigh) >= height(high) ? otherHigh : high,
  ];
}

function addPoint(sketch: Sketch, point: Point): void {
  const { series } = sketch;

  if (series.count === MAX_RUNS * sketch.runLength) {
    sketch.runs = sketch.runs.flatMap((run, at, all) => (at % 2 ? [] : [join(run, all[at + 1])]));
    sketch.runLength *= 2;
  }

  const at = Math.floor(series.count / sketch.runLength);
  sketch.runs[at] = join(sketch.runs[at] ?? [point, point], [point, point]);
  series.count += 1;
  series.first = Math.min(series.first, point[0]);
  series.last = Math.max(series.last, point[0]);
}

/** The shape of each series of a file, in a fixed amount of memory. */
export class Preview {
  private readonly sketches = new Map<string, Sketch>();

  add(read: ReadSeries): void {
    const sketch = this.sketchFor(read);
    if (!sketch) return;

    if (!read.isDateOnly) sketch.series.date_only = false;
    read.times.forEach((time, row) => addPoint(sketch, [time, read.values[row] ?? NaN]));
  }

  get series(): PreviewSeries[] {
    return [...this.sketches.values()].map(({ series, runs }) => ({
      ...series,
      points: [...new Set(runs.flat())].sort((a, b) => a[0] - b[0]),
    }));
  }

  private sketchFor(read: ReadSeries): Sketch | undefined {
    const { column, site, standardName: standard_name, unit, depthMeters: depth } = read;
    const key = JSON.stringify([column, site, standard_name, unit, depth]);

    if (!this.sketches.has(key) && this.sketches.size < MAX_SERIES && read.times.length > 0) {
      const extent = { count: 0, first: Infinity, last: -Infinity, date_only: true };
      const series = { column, site, standard_name, unit, depth, ...extent };

      this.sketches.set(key, { series, runs: [], runLength: 1 });
    }
    return this.sketches.get(key);
  }
}
