import { formatDepth, type UnitSystem } from '@tern/shared/domain';
import { plotHeight, plotWidth, timeToX, type Frame } from '../figure/model';
import { timeAxis } from '../figure/time-axis';
import type { TimeWindow } from '../period/period';

const LABEL_PX = 22;

export interface ColumnExtent {
  depths: readonly number[];
  window: TimeWindow;
  frame: Frame;
}

export interface ColumnMarks {
  /** The ticks, as an SVG path. */
  path: string;
  labels: { text: string; x: number; y: number; anchor: 'middle' | 'end' }[];
}

/** Times beneath the heat map, and beside it as many of its depths as have room. */
export function columnMarks(
  { depths, window, frame }: ColumnExtent,
  system: UnitSystem,
  timeZone: string,
): ColumnMarks {
  const { labels, dividers = labels.map(({ at }) => at) } = timeAxis(
    window,
    timeZone,
    plotWidth(frame),
  );
  const [top = 0, bottom = 0] = [depths[0], depths.at(-1)];
  const floor = frame.height - frame.bottom;

  const shown: { depth: number; y: number }[] = [];
  for (const depth of depths) {
    const y = frame.top + ((depth - top) / (bottom - top)) * plotHeight(frame);
    const hasRoom = y - (shown.at(-1)?.y ?? -Infinity) >= LABEL_PX && floor - y >= LABEL_PX;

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
        text: depth === 0 ? `0 ${system === 'metric' ? 'm' : 'ft'}` : formatDepth(depth, system),
        x: frame.left - 7,
        y: y + 4,
        anchor: 'end' as const,
      })),
    ],
  };
}
