import { DAY_SECONDS } from '@tern/shared/domain';
import { useClock } from '@tern/shared/runtime';
import type { ReactElement } from 'react';
import { unbrokenRuns, type Series, type SeriesPoint } from './series';

const HEIGHT = 22;
const MARGIN = 3;
const LINE = 'var(--tern-colors-primary)';

export interface SparklineProps {
  series: Series;
  /** Directions are drawn as points on a 0 to 360 scale, as a line would jump at north. */
  isDirection?: boolean;
  width?: number;
}

/** The last 24 hours, up to now. Gaps are dotted. */
export function Sparkline({
  series,
  isDirection = false,
  width = 76,
}: SparklineProps): ReactElement {
  const start = useClock().nowSeconds - DAY_SECONDS;
  const runs = unbrokenRuns({
    ...series,
    points: series.points.filter(({ timestamp }) => timestamp >= start),
  });
  const points = runs.flat();
  const values = isDirection ? [0, 360] : points.map(({ value }) => value);
  const low = Math.min(...values);
  const span = Math.max(...values) - low;

  const place = ({ timestamp, value }: SeriesPoint): string => {
    const x = MARGIN + Math.min(1, (timestamp - start) / DAY_SECONDS) * (width - 2 * MARGIN);
    const y = HEIGHT - MARGIN - (span > 0 ? (value - low) / span : 0.5) * (HEIGHT - 2 * MARGIN);

    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  // `h0` with a round cap draws a lone point as a dot.
  const path = (lines: SeriesPoint[][]): string =>
    lines.map((line) => `M${line.map(place).join('L')}h0`).join('');
  const bridges = runs
    .slice(1)
    .map((run, index) => [...(runs[index] ?? []).slice(-1), ...run.slice(0, 1)]);

  return (
    <svg
      aria-hidden
      width={width}
      height={HEIGHT}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flexShrink: 0 }}
    >
      {isDirection ? (
        <path d={path(points.map((point) => [point]))} stroke={LINE} strokeWidth={2} />
      ) : (
        <>
          <path
            d={path(bridges)}
            stroke="var(--tern-colors-border)"
            strokeDasharray="0.5 3"
            strokeWidth={1.25}
          />
          <path d={path(runs)} stroke={LINE} strokeWidth={1.5} />
        </>
      )}
      {points.length > 0 && (
        <path d={path([points.slice(-1)])} stroke="var(--tern-colors-ink)" strokeWidth={5} />
      )}
    </svg>
  );
}
