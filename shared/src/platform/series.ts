import type { ObservationSeries } from '@tern/shared/contract';
import { FLAG, type Flag, type Moment, type Qualifier } from '@tern/shared/domain';

/** One reading of a series, in its canonical unit. */
export interface SeriesPoint extends Moment {
  value: number;
  flag: Flag;
  qualifier: Qualifier | null;
  /** Set on the readings of a profiling parameter. */
  depthMeters?: number;
}

/** One parameter's readings, oldest first, and the readings either side of each gap. */
export interface Series {
  points: SeriesPoint[];
  gaps: [from: number, to: number][];
}

/** Takes one parameter out of a reply, whose nulls only mean that another parameter had a reading. */
export function pickSeries(reply: readonly ObservationSeries[], parameterId: number): Series {
  const dataset = reply.find(({ parameter_obs }) => parameterId in parameter_obs.values);
  if (!dataset) return { points: [], gaps: [] };

  const { values, qartod, qualifiers, depths } = dataset.parameter_obs;
  const dates = new Set(dataset.date_only);
  const points = dataset.timestamps.flatMap((timestamp, index) => {
    const value = values[parameterId]?.[index] ?? null;
    const flag = qartod?.[parameterId]?.[index] ?? FLAG.notEvaluated;
    const qualifier = qualifiers?.[parameterId]?.[index] ?? null;
    const depthMeters = depths?.[parameterId]?.[index] ?? undefined;
    const date_only = dates.has(timestamp) || undefined;

    return value === null ? [] : [{ timestamp, date_only, value, flag, qualifier, depthMeters }];
  });

  return { points, gaps: dataset.gaps[parameterId] ?? [] };
}

/** The stretches that a line may join. It breaks at gaps, and leaves failed readings out. */
export function unbrokenRuns({ points, gaps }: Series): SeriesPoint[][] {
  const gapEnds = new Set(gaps.map(([, to]) => to));
  const runs: SeriesPoint[][] = [[]];

  for (const point of points) {
    if (point.flag === FLAG.fail || gapEnds.has(point.timestamp)) runs.push([]);
    if (point.flag !== FLAG.fail) runs.at(-1)?.push(point);
  }

  return runs.filter((run) => run.length > 0);
}
