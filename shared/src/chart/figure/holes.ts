import { DAY_SECONDS, formatDuration, isOld, overlapsOf, type Span } from '@tern/shared/domain';
import type { TimeWindow } from '../period/period';
import { measured, medianSpacing, type ChartModel, type ChartSeries } from './model';

/** A stretch in which a panel has no reading at all. */
export interface Hole extends TimeWindow {
  label: string;
}

/** The server finds the gaps between readings. The silence before the first and after the last is added here. */
function silences(series: ChartSeries, start: number, end: number): Span[] {
  const first = series.points[0]?.timestamp;
  const last = series.points.at(-1)?.timestamp;
  if (first === undefined || last === undefined) return [[start, end]];

  const spacing = medianSpacing(series);
  const edges: Span[] = [
    [start, first],
    [last, end],
  ];

  return [
    ...series.gaps.filter(([from, to]) => from >= first && to <= last),
    ...edges.filter(([from, to]) => spacing !== null && isOld(from, spacing, to)),
  ].sort(([a], [b]) => a - b);
}

const YEAR_SECONDS = 365.25 * DAY_SECONDS;

function lengthText(seconds: number): string {
  return seconds < 2 * YEAR_SECONDS
    ? formatDuration(seconds)
    : `${(seconds / YEAR_SECONDS).toFixed(1)} years`;
}

/** Where every series is silent. The future is no hole. */
export function findHoles({ series, window, nowSeconds }: ChartModel): Hole[] {
  const until = Math.min(window.end, nowSeconds);

  return measured(series)
    .map((one) => silences(one, window.start, until))
    .reduce(overlapsOf, [[window.start, until]])
    .map(([start, end]) => ({
      start,
      end,
      // A hole that runs off the chart is longer than it looks.
      label:
        start === window.start || end === until ? 'No data' : `No data, ${lengthText(end - start)}`,
    }));
}
