import { depthUnit, formatDepth, type UnitSystem } from '@tern/shared/domain';
import { roundTicks } from '@tern/shared/scene';
import { clamp, plotHeight, timeToX, type Frame } from '../figure/model';
import { timeAxisIn } from '../figure/time-axis';
import type { TimeWindow } from '../period/period';

const LABEL_PX = 22;

export interface ColumnExtent {
  depths: readonly number[];
  /** Its depths are layers of dives, which are not worth naming. */
  isProfile: boolean;
  window: TimeWindow;
  frame: Frame;
}

export interface ColumnMarks {
  /** The ticks, as an SVG path. */
  path: string;
  labels: { text: string; x: number; y: number; anchor: 'middle' | 'end' }[];
}

function roundDepths(top: number, bottom: number, system: UnitSystem): number[] {
  const { symbol, meters } = depthUnit(system);
  const unit = { id: symbol, symbol, scale: meters, offset: 0 };

  return roundTicks([top / meters, bottom / meters], 6, unit).map(({ at }) => at * meters);
}

/** Times beneath the heat map, and beside it as many of its depths as have room. */
export function columnMarks(
  { depths, isProfile, window, frame }: ColumnExtent,
  system: UnitSystem,
  timeZone: string,
): ColumnMarks {
  const { labels, dividers = labels.map(({ at }) => at) } = timeAxisIn(frame, window, timeZone);
  const [top = 0, bottom = 0] = [depths[0], depths.at(-1)];
  const floor = frame.height - frame.bottom;

  const shown: { depth: number; y: number }[] = [];
  for (const depth of isProfile ? roundDepths(top, bottom, system) : depths) {
    const y = frame.top + ((depth - top) / (bottom - top)) * plotHeight(frame);
    const hasRoom =
      y - (shown.at(-1)?.y ?? -Infinity) >= LABEL_PX && (isProfile || floor - y >= LABEL_PX);

    if (hasRoom || depth === bottom) shown.push({ depth, y });
  }
  const marks = [
    ...dividers.map((at) => `M${timeToX(at, window, frame)} ${floor}v6`),
    ...shown.map(({ y }) => `M${frame.left} ${y}h-4`),
  ];

  return {
    path: marks.join(''),
    labels: [
      ...labels.map(({ at, text }) => ({
        text,
        x: timeToX(at, window, frame),
        y: floor + 20,
        anchor: 'middle' as const,
      })),
      ...shown.map(({ depth, y }) => ({
        text: depth === 0 ? `0 ${depthUnit(system).symbol}` : formatDepth(depth, system),
        x: frame.left - 7,
        y: y + 4,
        anchor: 'end' as const,
      })),
    ],
  };
}

/** How much of the width lies before now. The future is no gap, so it is not hatched. */
export function pastShare({ start, end }: TimeWindow, nowSeconds: number): number {
  return clamp((nowSeconds - start) / (end - start), [0, 1]);
}
