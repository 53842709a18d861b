import type { ObservationSeries } from '@tern/shared/contract';
import { DAY_SECONDS, FLAG } from '@tern/shared/domain';
import { pickSeries, type SeriesPoint } from '@tern/shared/platform';
import {
  followsClock,
  periodWindow,
  type Period,
  type TimeWindow,
  type ViewerTime,
} from '../period/period';
import type { ChartModel, ChartSeries, SeriesSource } from './model';

/** Over a longer period each arrow would average away whole weather systems. */
const MAX_ARROW_SECONDS = 93 * DAY_SECONDS;

export function hasArrows({ start, end }: TimeWindow): boolean {
  return end - start <= MAX_ARROW_SECONDS;
}

function axisWindow(period: Period, asked: TimeWindow, series: readonly ChartSeries[]): TimeWindow {
  const first = Math.min(...series.map(({ points }) => points[0]?.timestamp ?? Infinity));
  const last = Math.max(...series.map(({ points }) => points.at(-1)?.timestamp ?? -Infinity));

  // A logger's clock, or the viewer's, may be a little off, and the newest reading must still show.
  if (followsClock(period)) return { ...asked, end: Math.max(asked.end, last) };
  if (period.zoom || period.name !== 'Custom' || !period.fitsReadings || first > last) return asked;

  const padding = Math.max(DAY_SECONDS, (last - first) / 30);
  return { start: first - padding, end: last + padding };
}

/** Joins each source to its readings within the period. `directions` may come later. */
export function buildModel(
  sources: readonly SeriesSource[],
  reply: readonly (readonly ObservationSeries[])[],
  period: Period,
  time: ViewerTime,
  directions: readonly ObservationSeries[] = [],
): ChartModel {
  const asked = periodWindow(period, time);
  const end = followsClock(period) ? Infinity : asked.end;
  const isShown = ({ timestamp }: SeriesPoint): boolean =>
    timestamp >= asked.start && timestamp < end;

  const series = sources.map((source, index): ChartSeries => {
    const direction = hasArrows(asked) ? source.direction : undefined;
    const { points, gaps } = pickSeries(reply[index] ?? [], source.parameterId);

    return {
      ...source,
      gaps,
      points: points.filter(isShown),
      failures: new Map(reply[index]?.[0]?.failures?.[source.parameterId]),
      bearings:
        direction &&
        pickSeries(directions, direction.parameterId).points.filter(
          (point) => isShown(point) && point.flag !== FLAG.fail,
        ),
    };
  });

  return { ...time, series, window: axisWindow(period, asked, series) };
}
