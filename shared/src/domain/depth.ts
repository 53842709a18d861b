import type { UnitSystem } from './units';

export const METERS_PER_FOOT = 0.3048;

export function depthUnit(system: UnitSystem): { symbol: string; meters: number } {
  return system === 'metric'
    ? { symbol: 'm', meters: 1 }
    : { symbol: 'ft', meters: METERS_PER_FOOT };
}

/** Depth is positive down. A sensor in the air has none, and is listed with the surface. */
export function isSurface(depthMeters: number | null): depthMeters is 0 | null {
  return depthMeters === null || depthMeters === 0;
}

/** 'Surface', '16 ft' or '5 m'. Shallow depths keep a decimal, so that none reads as zero. */
export function formatDepth(depthMeters: number | null, system: UnitSystem): string {
  if (isSurface(depthMeters)) return 'Surface';
  if (system === 'metric') return `${Number(depthMeters.toFixed(2))} m`;

  const feet = depthMeters / METERS_PER_FOOT;
  return `${Number(feet.toFixed(feet < 3 ? 1 : 0))} ft`;
}

/** 'SURFACE', '16FT DEPTH' or '5M DEPTH'. */
export function depthHeading(depthMeters: number | null, system: UnitSystem): string {
  const depth = formatDepth(depthMeters, system).replace(' ', '').toUpperCase();

  return isSurface(depthMeters) ? depth : `${depth} DEPTH`;
}
