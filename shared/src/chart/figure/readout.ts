import {
  DAY_SECONDS,
  FLAG,
  HOUR_SECONDS,
  formatBearing,
  formatDepth,
  formatMoment,
  formatValue,
  withSymbol,
  type Moment,
  type UnitSystem,
} from '@tern/shared/domain';
import type { SeriesPoint } from '@tern/shared/platform';
import { isMeasuredTogether } from '@tern/shared/scene';
import type { ViewerTime } from '../period/period';
import { failureText, marksAmong } from './marks';
import { fullLabel, type ChartSeries, type SeriesSource } from './model';
import type { Panel } from './panels';

export interface ReadoutRow {
  series: ChartSeries;
  point: SeriesPoint;
  /** '9.72 kt', '<0.1 µg/L' or '338° from NNW'. */
  value: string;
  /** When it was read, which may be a little off the instant pointed at. */
  time: string;
  /** Its depth and marks. */
  notes: string[];
}

/** What the tooltip says of one instant. */
export interface Readout {
  timestamp: number;
  time: string;
  rows: ReadoutRow[];
}

/** Thinning keeps different instants of each series, so a neighbour within this share of the axis counts. */
const NEAR_SHARE = 0.01;

export function valueText(
  { value, qualifier }: Pick<SeriesPoint, 'value' | 'qualifier'>,
  { unit, sense }: SeriesSource,
): string {
  const text = withSymbol(formatValue(value, unit, qualifier), unit);

  return sense ? `${text} ${formatBearing(value, sense)}` : text;
}

export function nearest<Item extends { timestamp: number }>(
  items: readonly Item[],
  at: number,
): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) =>
      best && Math.abs(best.timestamp - at) <= Math.abs(item.timestamp - at) ? best : item,
    undefined,
  );
}

/** Every instant at which the panel has a reading, in order. */
export function readingTimes({ series }: Panel): number[] {
  const times = series.flatMap(({ points }) => points.map(({ timestamp }) => timestamp));

  return [...new Set(times)].sort((a, b) => a - b);
}

/** Why a reading failed, and what the direction and the usual range say of it. */
function contextOf({ timestamp }: SeriesPoint, series: ChartSeries): string[] {
  const { direction, bearings = [], usual = [], unit } = series;
  const failure = series.failures?.get(timestamp);
  const bearing = nearest(bearings, timestamp);
  const day = usual.find((one) => Math.abs(one.timestamp - timestamp) <= DAY_SECONDS / 2);

  return [
    ...(failure ? [failureText(failure)] : []),
    ...(direction && bearing && isMeasuredTogether(bearing.timestamp, timestamp)
      ? [formatBearing(bearing.value, direction.sense)]
      : []),
    ...(day
      ? [
          `Usually ${formatValue(day.low, unit)} to ${withSymbol(formatValue(day.high, unit), unit)}`,
        ]
      : []),
  ];
}

export function momentText(at: Moment, { nowSeconds, timeZone }: ViewerTime): string {
  return formatMoment(
    at,
    timeZone,
    nowSeconds - at.timestamp < 300 * DAY_SECONDS ? 'moment' : 'dated',
  );
}

export function readoutAt(panel: Panel, timestamp: number, system: UnitSystem): Readout {
  const { window } = panel;

  const rows = panel.series.flatMap((series): ReadoutRow[] => {
    const point = nearest(series.points, timestamp);
    const isInGap = series.gaps.some(([from, to]) => from < timestamp && timestamp < to);
    if (!point || isInGap) return [];

    // An earlier year's values are means over a step, so the nearest one holds this instant.
    const isMean = series.companion === 'earlier';
    const reach = Math.max((window.end - window.start) * NEAR_SHARE, isMean ? HOUR_SECONDS / 2 : 0);
    if (Math.abs(point.timestamp - timestamp) > reach) return [];

    const notes = [
      ...(point.depthMeters === undefined ? [] : [formatDepth(point.depthMeters, system)]),
      ...marksAmong([point]).map(({ label }) => label),
      ...contextOf(point, series),
    ];
    const time = momentText(isMean ? { timestamp } : point, panel);

    return [{ series, point, value: valueText(point, series), time, notes }];
  });

  const exact = rows.find(({ point }) => point.timestamp === timestamp)?.point;
  return { timestamp, time: momentText(exact ?? { timestamp }, panel), rows };
}

export function speakReadout({ time, rows }: Readout): string {
  const spoken = rows.map(({ series, value, notes, time: own }) =>
    [`${fullLabel(series)} ${value}`, ...notes, ...(own === time ? [] : [own])].join(', '),
  );

  return `${time}: ${spoken.join('; ')}`;
}

/** One series in a few sentences, for those who cannot see it. */
export function describeSeries(series: ChartSeries, timeZone: string): string {
  const trusted = series.points.filter(({ flag }) => flag !== FLAG.fail);
  const ranked = series.sense ? [] : trusted.toSorted((a, b) => a.value - b.value);
  const fact = (name: string, point: SeriesPoint | undefined): string[] =>
    point ? [`${name} ${valueText(point, series)} on ${formatMoment(point, timeZone)}.`] : [];

  return [
    `${fullLabel(series)}:`,
    ...(series.points.length === 0 ? ['No data available.'] : []),
    ...fact('Last', trusted.at(-1)),
    ...fact('Lowest', ranked[0]),
    ...fact('Highest', ranked.at(-1)),
    ...(series.gaps.length > 0 ? [`Gaps: ${series.gaps.length}.`] : []),
    ...marksAmong(series.points).map(({ label }) => `Has readings marked ${label}.`),
  ].join(' ');
}
