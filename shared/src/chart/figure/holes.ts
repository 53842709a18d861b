import { formatDuration, isOld } from '@tern/shared/domain';
import type { TimeWindow } from '../period/period';
import type { ChartModel, ChartSeries } from './model';

/** A stretch in which a panel has no reading at all. */
export interface Hole extends TimeWindow {
  label: string;
}

type Span = [from: number, to: number];

function medianSpacing({ points }: ChartSeries): number | null {
  const spacings = points
    .slice(1)
    .map(({ timestamp }, index) => timestamp - (points[index]?.timestamp ?? timestamp))
    .sort((a, b) => a - b);

  return spacings[Math.floor(spacings.length / 2)] ?? null;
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
  ];
}

function overlaps(some: readonly Span[], others: readonly Span[]): Span[] {
  return some.flatMap(([from, to]) =>
    others
      .filter(([otherFrom, otherTo]) => otherFrom < to && otherTo > from)
      .map(([otherFrom, otherTo]): Span => [Math.max(from, otherFrom), Math.min(to, otherTo)]),
  );
}

/** Where every series is silent. The future is no hole. */
export function findHoles({ series, window, nowSeconds }: ChartModel): Hole[] {
  const until = Math.min(window.end, nowSeconds);

  return series
    .map((one) => silences(one, window.start, until))
    .reduce(overlaps, [[window.start, until]])
    .sort(([a], [b]) => a - b)
    .map(([start, end]) => ({
      start,
      end,
      // A hole that runs off the chart is longer than it looks.
      label:
        start === window.start || end === until
          ? 'No data'
          : `No data, ${formatDuration(end - start)}`,
    }));
}
