import { formatNumber, fromCanonical, type Unit } from '@tern/shared/domain';
import type { Quantity } from './quantities';
import type { Scale } from './scales';

export interface OverlayLegend {
  title: string;
  shortTitle: string;
  symbol: string;
  /** Bands of equal width, low to high. */
  colors: string[];
  /** `share` is of the way along the colours. */
  ticks: { label: string; share: number }[];
}

export function buildLegend(
  { title, shortTitle, offset }: Pick<Quantity, 'title' | 'shortTitle' | 'offset'>,
  { top, band, breaks, colorOf, isOpenEnded }: Scale,
  unit: Unit,
): OverlayLegend {
  const shown = (value: number): number => Number(fromCanonical(value + offset, unit).toFixed(6));
  const areHalves = breaks.every((value) => Number.isInteger(shown(value) * 2));
  const decimals = areHalves || shown(top) < 10 ? 1 : 0;

  return {
    title,
    shortTitle,
    symbol: unit.symbol,
    colors: Array.from({ length: Math.round(top / band) }, (_, at) => colorOf((at + 0.5) * band)),
    ticks: breaks.map((value) => ({
      label: `${Number(formatNumber(shown(value), decimals))}${isOpenEnded && value === top ? '+' : ''}`,
      share: value / top,
    })),
  };
}
