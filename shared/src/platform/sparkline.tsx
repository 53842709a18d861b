import { DAY_SECONDS, downstreamDegrees, type DirectionSense } from '@tern/shared/domain';
import { useClock } from '@tern/shared/runtime';
import { ARROW_PATH } from '@tern/shared/scene';
import type { ReactElement } from 'react';
import { unbrokenRuns, type Series, type SeriesPoint } from './series';
import { meanBearings, valueScale } from './sparkline-shapes';

const HEIGHT = 22;
const MARGIN = 3;
const LINE = 'var(--tern-colors-primary)';

interface DrawingProps {
  runs: SeriesPoint[][];
  start: number;
  width: number;
}

function Line({ runs, start, width }: DrawingProps): ReactElement {
  const points = runs.flat();
  const { middle, span } = valueScale(points.map(({ value }) => value));

  const place = ({ timestamp, value }: SeriesPoint): string => {
    const x = MARGIN + Math.min(1, (timestamp - start) / DAY_SECONDS) * (width - 2 * MARGIN);
    const y = HEIGHT / 2 - ((value - middle) / span) * (HEIGHT - 2 * MARGIN);

    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  // `h0` with a round cap draws a lone point as a dot.
  const path = (lines: SeriesPoint[][]): string =>
    lines.map((line) => `M${line.map(place).join('L')}h0`).join('');
  const bridges = runs
    .slice(1)
    .map((run, index) => [...(runs[index] ?? []).slice(-1), ...run.slice(0, 1)]);

  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path
        d={path(bridges)}
        stroke="var(--tern-colors-border)"
        strokeDasharray="0.5 3"
        strokeWidth={1.25}
      />
      <path d={path(runs)} stroke={LINE} strokeWidth={1.5} />
      <path d={path([points.slice(-1)])} stroke="var(--tern-colors-ink)" strokeWidth={5} />
    </g>
  );
}

function Arrows({
  runs,
  start,
  width,
  sense,
}: DrawingProps & { sense: DirectionSense }): ReactElement {
  const bearings = meanBearings(runs.flat(), start);

  return (
    <g fill={LINE}>
      {bearings.map((degrees, index) => {
        if (degrees === null) return null;

        const x = ((index + 0.5) / bearings.length) * width;
        const turn = Math.round(downstreamDegrees(degrees, sense));

        return (
          <path
            key={x}
            d={ARROW_PATH}
            transform={`translate(${x} ${HEIGHT / 2}) rotate(${turn}) scale(0.8)`}
          />
        );
      })}
    </g>
  );
}

export interface SparklineProps {
  series: Series;
  /** Set for directions, which are drawn as arrows that point downstream. */
  sense?: DirectionSense | null;
  width?: number;
}

/** The last 24 hours, up to now. Gaps are dotted. One reading is no trend, and leaves it blank. */
export function Sparkline({ series, sense, width = 76 }: SparklineProps): ReactElement {
  const start = useClock().nowSeconds - DAY_SECONDS;
  const runs = unbrokenRuns({
    ...series,
    points: series.points.filter(({ timestamp }) => timestamp >= start),
  });
  const drawing = { runs, start, width };

  return (
    <svg
      aria-hidden
      width={width}
      height={HEIGHT}
      viewBox={`0 0 ${width} ${HEIGHT}`}
      style={{ minWidth: 0 }}
    >
      {runs.flat().length > 1 &&
        (sense ? <Arrows {...drawing} sense={sense} /> : <Line {...drawing} />)}
    </svg>
  );
}
