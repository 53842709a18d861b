import { FLAG, formatBearing, fromCanonical } from '@tern/shared/domain';
import { BEARING_STRIP_PX, fitValueAxis } from '@tern/shared/scene';
import { isScattered, type ChartSeries } from './model';
import type { Tick } from './time-axis';

/** In the unit that is shown. */
export interface ValueAxis {
  range: [low: number, high: number];
  ticks: Tick[];
}

const COMPASS_TICKS = [0, 90, 180, 270, 360];

/** Failed readings set the scale only when there is nothing else, as one can be absurd. */
function extent(series: readonly ChartSeries[]): [number, number] {
  const all = series.flatMap(({ points, usual = [], unit }) =>
    [
      ...points,
      ...usual.flatMap(({ low, high }) => [low, high].map((value) => ({ value, flag: FLAG.pass }))),
    ].map(({ value, flag }) => ({ value: fromCanonical(value, unit), flag })),
  );
  const trusted = all.filter(({ flag }) => flag !== FLAG.fail);
  const values = (trusted.length > 0 ? trusted : all).map(({ value }) => value);

  if (values.length === 0) return [0, 1];
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** The axis of one panel, whose series all have the same unit. */
export function valueAxis(
  series: readonly ChartSeries[],
  heightPx: number,
  showsBars = false,
): ValueAxis {
  const [first] = series;
  if (!first) return { range: [0, 1], ticks: [] };

  const { unit, sense } = first;
  if (sense) {
    return {
      range: [0, 360],
      ticks: COMPASS_TICKS.map((at) => ({ at, text: formatBearing(at, sense) })),
    };
  }

  // A bar's length is its value, so bars stand on zero.
  const ends = [...extent(series), ...(showsBars && !series.every(isScattered) ? [0] : [])];
  const { range, ticks } = fitValueAxis(Math.min(...ends), Math.max(...ends), heightPx, unit);
  const [low, high] = range;
  const stripPx = series.some(({ bearings }) => bearings) ? BEARING_STRIP_PX : 0;
  const headroom = ((high - low) * stripPx) / Math.max(stripPx, heightPx - 2 * stripPx);

  return { range: [low, high + headroom], ticks };
}
