import { fromCanonical, toCanonical, type Qualifier, type Unit } from '@tern/shared/domain';

/** The error that a conversion or two can leave, as a share of the value. */
const NOISE = 4 * Number.EPSILON;

/** A value in a unit, without the noise of converting it: 71.51, and not 71.51000000000005. */
export function plainValue(canonical: number, unit: Unit): number {
  const exact = fromCanonical(canonical, unit);
  // An offset leaves its noise at a fixed decimal, however small the value.
  const rounded = Number(unit.offset === 0 ? exact.toPrecision(12) : exact.toFixed(10));
  const error = Math.abs(toCanonical(rounded, unit) - canonical);

  return error <= NOISE * Math.max(Math.abs(canonical), unit.offset) ? rounded : exact;
}

/** '12.5' or '<0.1'. */
export function numberText(value: number, qualifier: Qualifier | null): string {
  return `${qualifier ?? ''}${value}`;
}
