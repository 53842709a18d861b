import {
  FLAG,
  formatBearing,
  formatNumber,
  fromCanonical,
  withSymbol,
  type Unit,
} from '@tern/shared/domain';
import { BEARING_STRIP_PX } from './bearings';
import { isScattered, type ChartSeries } from './model';
import type { Tick } from './time-axis';

/** In the unit that is shown. */
export interface ValueAxis {
  range: [low: number, high: number];
  ticks: Tick[];
}

const COMPASS_TICKS = [0, 90, 180, 270, 360];
const PADDING_SHARE = 0.06;
const TICK_PX = 40;
const LEAST_STEPS = 6;

/** Readings are shown to two decimals, so a narrower axis would only magnify their rounding. */
const LEAST_SPAN = 0.06;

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

function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));

  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

/** Round values within a range, no more than `steps` steps apart from end to end. */
export function roundTicks([low, high]: [number, number], steps: number, unit: Unit): Tick[] {
  const step = roundStep((high - low) / steps);
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const firstStep = Math.ceil(low / step);

  return Array.from({ length: Math.floor(high / step) - firstStep + 1 }, (_, index) => {
    const at = (firstStep + index) * step;

    return { at, text: withSymbol(formatNumber(at, decimals), unit) };
  });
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
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const span = most - least;
  const padding =
    span === 0
      ? Math.max(0.1, Math.abs(most) / 100)
      : Math.max(span * PADDING_SHARE, (LEAST_SPAN - span) / 2);
  const low = least >= 0 ? Math.max(0, least - padding) : least - padding;
  const high = most + padding;

  const ticks = roundTicks([low, high], Math.max(LEAST_STEPS, heightPx / TICK_PX), unit);
  const stripPx = series.some(({ bearings }) => bearings?.length) ? BEARING_STRIP_PX : 0;
  const headroom = ((high - low) * stripPx) / Math.max(stripPx, heightPx - 2 * stripPx);

  return { range: [low, high + headroom], ticks };
}
