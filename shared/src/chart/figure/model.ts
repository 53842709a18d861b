import type { DirectionSense, Unit } from '@tern/shared/domain';
import type { Series, SeriesPoint } from '@tern/shared/platform';
import type { TimeWindow } from '../period/period';

/** A series to fetch, and how to show it. */
export interface SeriesSource {
  obsDatasetId: number;
  parameterId: number;
  /** Tells it from the others on the chart. It may be anyone's text. */
  label: string;
  /** The label's second line. */
  detail?: string;
  color: string;
  unit: Unit;
  /** Set on directions. */
  sense?: DirectionSense;
  /** Its readings come from changing depths, so no line may join them. */
  isProfile?: boolean;
  /** Narrows a profile's readings. */
  depthRange?: DepthRange;
  /** The direction measured with this speed or height, which is drawn as arrows above it. */
  direction?: { parameterId: number; sense: DirectionSense };
}

/** Metres, both included. */
export interface DepthRange {
  minDepth: number;
  maxDepth: number;
}

/** Continues the series of that parameter. Its values are canonical, oldest first. */
export interface Forecast {
  parameterId: number;
  label: string;
  points: readonly { timestamp: number; value: number }[];
}

/** The usual range on one day, in the canonical unit. */
export interface UsualDay {
  timestamp: number;
  low: number;
  high: number;
}

export interface ChartSeries extends SeriesSource, Series {
  /** Set on those that accompany a measured series, and hold no readings of the period. */
  companion?: 'forecast' | 'earlier';
  /** The readings of `direction`. Their strip is kept while the list is empty, so that the line does not jump. */
  bearings?: SeriesPoint[];
  /** The test that each failed reading failed, by its time. */
  failures?: ReadonlyMap<number, string>;
  usual?: UsualDay[];
  /** Names its line, when all the other lines are its own earlier years. */
  year?: string;
}

export interface ChartStyle {
  showsBars: boolean;
  showsPoints: boolean;
}

export function measured(series: readonly ChartSeries[]): ChartSeries[] {
  return series.filter(({ companion }) => !companion);
}

export function medianSpacing({ points }: Series): number | null {
  const spacings = points
    .slice(1)
    .map(({ timestamp }, index) => timestamp - (points[index]?.timestamp ?? timestamp))
    .sort((a, b) => a - b);

  return spacings[Math.floor(spacings.length / 2)] ?? null;
}

/** Directions and profiles are neither joined nor drawn as bars. */
export function isScattered({ sense, isProfile }: SeriesSource): boolean {
  return Boolean(sense ?? isProfile);
}

/** Everything that one drawing of a chart shows. */
export interface ChartModel extends Partial<ChartStyle> {
  series: ChartSeries[];
  window: TimeWindow;
  nowSeconds: number;
  timeZone: string;
}

/** A panel's size in pixels, and the margins around its plotting area. */
export interface Frame {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** About the width of a character of the 12 px labels. */
export const CHARACTER_PX = 6.8;

export function plotWidth(frame: Frame): number {
  return Math.max(1, frame.width - frame.left - frame.right);
}

export function plotHeight(frame: Frame): number {
  return Math.max(1, frame.height - frame.top - frame.bottom);
}

/** Pixels from the panel's left edge. */
export function timeToX(timestamp: number, { start, end }: TimeWindow, frame: Frame): number {
  return frame.left + ((timestamp - start) / (end - start)) * plotWidth(frame);
}

export function xToTime(x: number, { start, end }: TimeWindow, frame: Frame): number {
  return start + ((x - frame.left) / plotWidth(frame)) * (end - start);
}

/** Pixels from the panel's top edge. */
export function valueToY(value: number, [low, high]: [number, number], frame: Frame): number {
  return frame.top + ((high - value) / (high - low)) * plotHeight(frame);
}

export function clamp(value: number, [low, high]: [number, number]): number {
  return Math.min(high, Math.max(low, value));
}

export function fullLabel({ label, detail }: SeriesSource): string {
  return detail ? `${label}, ${detail}` : label;
}

/** Series that can share a value axis, in the order in which each kind first appears. */
export function splitIntoPanels(series: readonly ChartSeries[]): ChartSeries[][] {
  const kindOf = ({ unit, sense }: ChartSeries): string => `${unit.id} ${sense}`;

  return [...new Set(series.map(kindOf))].map((kind) =>
    series.filter((one) => kindOf(one) === kind),
  );
}
