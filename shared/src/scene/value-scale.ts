import { formatNumber, withSymbol, type Unit } from '@tern/shared/domain';

const PADDING_SHARE = 0.06;
const TICK_PX = 40;
const LEAST_STEPS = 6;

/** Readings are shown to two decimals, so a narrower axis would only magnify their rounding. */
const LEAST_SPAN = 0.06;

function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));

  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

/** Round values within a range, no more than `steps` steps apart from end to end. */
export function roundTicks(
  [low, high]: [number, number],
  steps: number,
  unit: Unit,
): { at: number; text: string }[] {
  const step = roundStep((high - low) / steps);
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const firstStep = Math.ceil(low / step);

  return Array.from({ length: Math.floor(high / step) - firstStep + 1 }, (_, index) => {
    const at = (firstStep + index) * step;

    return { at, text: withSymbol(formatNumber(at, decimals), unit) };
  });
}

/** A chart's axis for values from `least` to `most`, in the unit that is shown. */
export function fitValueAxis(
  least: number,
  most: number,
  heightPx: number,
  unit: Unit,
): { range: [low: number, high: number]; ticks: ReturnType<typeof roundTicks> } {
  const span = most - least;
  const padding =
    span === 0
      ? Math.max(0.1, Math.abs(most) / 100)
      : Math.max(span * PADDING_SHARE, (LEAST_SPAN - span) / 2);
  const low = least >= 0 ? Math.max(0, least - padding) : least - padding;
  const high = most + padding;

  const ticks = roundTicks([low, high], Math.max(LEAST_STEPS, heightPx / TICK_PX), unit);

  return { range: [low, high], ticks };
}

/** The top of a chart's panel, which is kept for the arrows of a direction. */
export const BEARING_STRIP_PX = 44;
