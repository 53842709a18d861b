import type { Moment } from '@tern/shared/domain';
import type { SeriesPoint } from '@tern/shared/platform';
import { fullLabel, type ChartSeries } from '../figure/model';

/** One instant, and for a profile one depth, with what each series read there. */
export interface Row extends Moment {
  depthMeters?: number;
  points: (SeriesPoint | undefined)[];
}

/** Newest first, then shallowest first. */
export function toRows(series: readonly ChartSeries[]): Row[] {
  const rows = new Map<string, Row>();

  series.forEach(({ points }, column) => {
    for (const point of points) {
      const { timestamp, date_only, depthMeters } = point;
      const key = `${timestamp} ${depthMeters} ${Boolean(date_only)}`;
      const row = rows.get(key) ?? { timestamp, date_only, depthMeters, points: [] };

      row.points[column] = point;
      rows.set(key, row);
    }
  });

  return [...rows.values()].sort(
    (a, b) => b.timestamp - a.timestamp || (a.depthMeters ?? 0) - (b.depthMeters ?? 0),
  );
}

/** 'Wind speed (kt)', 'Wind direction (°, from)'. */
export function columnHeading(series: ChartSeries): string {
  const notes = [series.unit.symbol, series.sense].filter(Boolean).join(', ');

  return notes ? `${fullLabel(series)} (${notes})` : fullLabel(series);
}
