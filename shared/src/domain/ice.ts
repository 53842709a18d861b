import { decimalDegrees, type Position } from './position';
import type { Unit } from './units';

/** The ice form's parameter ids, which are a namespace of their own. */
export const ICE_PARAMETER = { ice: 1, snow: 3, landFastIce: 4 } as const;

export const THICKNESS_UNITS = ['in', 'ft', 'm', 'cm'] as const;
export type ThicknessUnit = (typeof THICKNESS_UNITS)[number];

export const METERS_PER_THICKNESS_UNIT: Record<ThicknessUnit, number> = {
  in: 0.0254,
  ft: 0.3048,
  m: 1,
  cm: 0.01,
};

/** Of ice, and of the snow on it. More is far likelier to be a wrong unit than a measurement. */
export const MAX_THICKNESS_METERS = 3;

export const ICE_SAFETY_NOTE =
  'A report does not mean that the ice is safe. Thickness can change within a few steps or hours.';

/** '6 in', '15.2 cm'. */
export function formatThickness(meters: number, unit: Pick<Unit, 'symbol' | 'scale'>): string {
  return `${(meters / unit.scale).toLocaleString('en-US', { maximumSignificantDigits: 3 })} ${unit.symbol}`;
}

/** The limit in that unit, rounded down so that it is itself allowed: '118 in', '9.8 ft'. */
export function formatThicknessLimit(symbol: ThicknessUnit): string {
  const limit = MAX_THICKNESS_METERS / METERS_PER_THICKNESS_UNIT[symbol];

  return `${limit < 10 ? Math.floor(limit * 10) / 10 : Math.floor(limit)} ${symbol}`;
}

/** 'Near Bayfield, WI', or the position where no town is near. */
export function icePlace(report: Position & { near: string | null }): string {
  return report.near ? `Near ${report.near}` : decimalDegrees(report);
}
