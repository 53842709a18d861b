import type { SeriesInput } from '../ingest';
import type { Report } from './reports';

interface Columns extends SeriesInput {
  times: number[];
  values: (number | string)[];
  depthsMeters?: number[];
  latitudes?: number[];
  longitudes?: number[];
}

/** Turns a platform's reports into one series for each of its sensors. */
export function toSeries(reports: Report[]): SeriesInput[] {
  const bySensor = new Map<string, Columns>();

  for (const { time, position, samples } of reports) {
    for (const { standardName, unit, value, qualifier, depthMeters, profiling } of samples) {
      const key = profiling ? standardName : `${standardName} ${depthMeters}`;
      const series = bySensor.get(key) ?? {
        standardName,
        unit,
        depthMeters,
        times: [],
        values: [],
      };

      bySensor.set(key, series);
      series.times.push(time);
      series.values.push(qualifier ? `${qualifier}${value}` : value);

      if (profiling) (series.depthsMeters ??= []).push(depthMeters ?? 0);
      if (position) {
        (series.latitudes ??= []).push(position.latitude);
        (series.longitudes ??= []).push(position.longitude);
      }
    }
  }

  return [...bySensor.values()];
}
