import type { DirectionSense, Unit } from '@tern/shared/domain';
import type { Series } from '@tern/shared/platform';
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
}

export type ChartSeries = SeriesSource & Series;

/** Everything that one drawing of a chart shows. */
export interface ChartModel {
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
