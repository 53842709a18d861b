import {
  DAY_SECONDS,
  HOUR_SECONDS,
  formatValue,
  type Moment,
  type Unit,
} from '@tern/shared/domain';
import type { SeriesPoint } from '@tern/shared/platform';
import { fullLabel, medianSpacing, type ChartSeries } from '../figure/model';
import { nearest } from '../figure/readout';

const DECIMALS = 3;

export function cellText(
  { value, qualifier }: Pick<SeriesPoint, 'value' | 'qualifier'>,
  unit: Unit,
): string {
  return formatValue(value, unit, qualifier, DECIMALS);
}

/** One instant, and for a profile one depth, with what each series read there. */
export interface Row extends Moment {
  depthMeters?: number;
  points: (SeriesPoint | undefined)[];
}

/** Sets an earlier year's means beside the readings that they span, and returns those that span none. */
function placeMeans(rows: Iterable<Row>, series: ChartSeries, column: number): SeriesPoint[] {
  const reach = Math.min(medianSpacing(series) ?? HOUR_SECONDS, DAY_SECONDS) / 2;
  const left = new Set(series.points);

  for (const row of rows) {
    const mean = nearest(series.points, row.timestamp);
    if (!mean || Math.abs(mean.timestamp - row.timestamp) > reach) continue;

    row.points[column] = mean;
    left.delete(mean);
  }
  return [...left];
}

/** Newest first, then shallowest first. */
export function toRows(series: readonly ChartSeries[]): Row[] {
  const rows = new Map<string, Row>();

  series.forEach((one, column) => {
    const points =
      one.companion === 'earlier' ? placeMeans(rows.values(), one, column) : one.points;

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
  const name = series.companion === 'earlier' ? `${series.label} mean` : fullLabel(series);

  return notes ? `${name} (${notes})` : name;
}
