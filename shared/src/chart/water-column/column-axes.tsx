import { formatDepth } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { FIXED_COLORS, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { plotHeight, plotWidth, timeToX, type Frame } from '../figure/model';
import { timeAxis } from '../figure/time-axis';
import type { TimeWindow } from '../period/period';

const LABEL_PX = 22;

export interface ColumnAxesProps {
  depths: readonly number[];
  window: TimeWindow;
  frame: Frame;
}

/** Times beneath the heat map, and beside it as many of its depths as have room. */
export function ColumnAxes({ depths, window, frame }: ColumnAxesProps): ReactElement {
  const { system, timeZone } = usePreferences();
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

  return (
    <chakra.svg
      aria-hidden
      position="absolute"
      inset={0}
      boxSize="full"
      fill="muted"
      textStyle="fine"
    >
      <path d={marks.join('')} stroke={FIXED_COLORS.border} />
      {labels.map(({ at, text }) => (
        <text key={at} x={timeToX(at, window, frame)} y={floor + 20} textAnchor="middle">
          {text}
        </text>
      ))}
      {shown.map(({ depth, y }) => (
        <text key={depth} x={frame.left - 7} y={y + 4} textAnchor="end">
          {depth === 0 ? `0 ${system === 'metric' ? 'm' : 'ft'}` : formatDepth(depth, system)}
        </text>
      ))}
    </chakra.svg>
  );
}
