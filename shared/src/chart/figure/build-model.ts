import type { ObservationSeries } from '@tern/shared/contract';
import { DAY_SECONDS } from '@tern/shared/domain';
import { pickSeries } from '@tern/shared/platform';
import { periodWindow, type Period, type TimeWindow, type ViewerTime } from '../period/period';
import type { ChartModel, ChartSeries, SeriesSource } from './model';

function axisWindow(period: Period, asked: TimeWindow, series: readonly ChartSeries[]): TimeWindow {
  const first = Math.min(...series.map(({ points }) => points[0]?.timestamp ?? Infinity));
  const last = Math.max(...series.map(({ points }) => points.at(-1)?.timestamp ?? -Infinity));

  // A logger's clock, or the viewer's, may be a little off, and the newest reading must still show.
  if (period.name !== 'Custom') return { ...asked, end: Math.max(asked.end, last) };
  if (!period.fitsReadings || first > last) return asked;

  const padding = Math.max(DAY_SECONDS, (last - first) / 30);
  return { start: first - padding, end: last + padding };
}

/** Joins each source to its readings within the period. */
export function buildModel(
  sources: readonly SeriesSource[],
  reply: readonly (readonly ObservationSeries[])[],
  period: Period,
  time: ViewerTime,
): ChartModel {
  const asked = periodWindow(period, time);
  const end = period.name === 'Custom' ? asked.end : Infinity;

  const series = sources.map((source, index) => {
    const { points, gaps } = pickSeries(reply[index] ?? [], source.parameterId);

    return {
      ...source,
      gaps,
      points: points.filter(({ timestamp }) => timestamp >= asked.start && timestamp < end),
    };
  });

  return { ...time, series, window: axisWindow(period, asked, series) };
}
