import { formatNumber, fromCanonical, withSymbol, type Unit } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Box, FIXED_COLORS, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { OutlookPoint } from './outlook';

const [WIDTH, HEIGHT] = [280, 92];
const PLOT = { left: 34, right: WIDTH - 5, top: 7, bottom: HEIGHT - 20 };
const MIN_DAY_PX = 26;

export interface OutlookChartProps {
  title: string;
  stretches: OutlookPoint[][];
  unit: Unit;
  /** The slider's, which gets a dot. */
  time: number;
}

export function OutlookChart({ title, stretches, unit, time }: OutlookChartProps): ReactElement {
  const { timeZone } = usePreferences();
  const points = stretches.flat();
  const [first, last] = [points[0], points.at(-1)];

  if (!first || !last || first === last) {
    return (
      <Text py={3} textStyle="caption" color="muted">
        No forecast for the coming days
      </Text>
    );
  }

  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (at: number): number =>
    PLOT.left + ((at - first.time) / (last.time - first.time)) * (PLOT.right - PLOT.left);
  const y = (value: number): number =>
    PLOT.bottom - (high > low ? (value - low) / (high - low) : 0.5) * (PLOT.bottom - PLOT.top);
  const label = (value: number): string =>
    formatNumber(fromCanonical(value, unit), fromCanonical(high, unit) < 2 ? 2 : 1);

  const weekday = new Intl.DateTimeFormat('en-US', { weekday: 'short', timeZone });
  const days = points
    .map((point) => ({ x: x(point.time), name: weekday.format(point.time * 1000) }))
    .filter(({ name }, at, all) => name !== all[at - 1]?.name);
  const path = stretches.map(
    (line) => `M${line.map((one) => `${x(one.time)} ${y(one.value)}`).join('L')}h0`,
  );
  const marked = points.find((point) => point.time === time);

  return (
    <Box asChild mt={2} w="full" color="muted" textStyle="fine">
      <svg
        role="img"
        aria-label={`${title} in the coming days, from ${label(low)} to ${withSymbol(label(high), unit)}`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        fill="currentColor"
      >
        {[...new Set([low, high])].map((value) => (
          <g key={value}>
            <path d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} stroke={FIXED_COLORS.divider} />
            <text x={PLOT.left - 5} y={y(value) + 4} textAnchor="end">
              {label(value)}
            </text>
          </g>
        ))}
        {days.map((day, at) => (
          <g key={day.x}>
            <path d={`M${day.x} ${PLOT.top}V${HEIGHT - 4}`} stroke={FIXED_COLORS.divider} />
            <text x={day.x + 4} y={HEIGHT - 4}>
              {(days[at + 1]?.x ?? WIDTH) - day.x > MIN_DAY_PX && day.name}
            </text>
          </g>
        ))}
        <path
          d={path.join('')}
          fill="none"
          stroke="var(--tern-colors-primary)"
          strokeWidth={2}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
        {marked && (
          <circle
            cx={x(time)}
            cy={y(marked.value)}
            r={4}
            fill="#FFFFFF"
            stroke="var(--tern-colors-accent)"
            strokeWidth={2.5}
          />
        )}
      </svg>
    </Box>
  );
}
