import { ROSE_SPEED_BINS, formatNumber, fromCanonical, type Unit } from '@tern/shared/domain';

/** The wind ramp, calm to strong. */
const COLORS = [
  '#E4D6F0',
  '#CDB5E0',
  '#B496D2',
  '#9C78C4',
  '#835DB0',
  '#6A429B',
  '#512E7C',
  '#38195E',
];

export interface Bin {
  /** Metres per second. */
  from: number;
  to?: number;
  color: string;
}

export const BINS = COLORS.slice(0, ROSE_SPEED_BINS).map((color, from): Bin => ({
  from,
  to: from < ROSE_SPEED_BINS - 1 ? from + 1 : undefined,
  color,
}));

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function percentText(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${formatNumber(100 * share, 0)}%`;
}

/** The share of one speed, from all directions. */
export function binShare(shares: readonly number[][], { from }: Bin): string {
  return percentText(sum(shares.map((speeds) => speeds[from] ?? 0)));
}

/** '4-5 m/s', or in another unit '7.8-9.7 kt'. */
export function binLabel({ from, to }: Bin, unit?: Unit): string {
  const text = (speed: number): string =>
    unit ? formatNumber(fromCanonical(speed, unit), 1) : String(speed);

  return `${text(from)}${to === undefined ? '+' : `-${text(to)}`} ${unit?.symbol ?? 'm/s'}`;
}
