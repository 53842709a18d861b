export const COMPASS_POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');
const SECTOR_DEGREES = 360 / COMPASS_POINTS.length;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Wind and waves come from a direction. Currents flow toward one. */
export type DirectionSense = 'from' | 'toward';

function wrapDegrees(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** A bearing's place in `COMPASS_POINTS`. */
export function compassSector(degrees: number): number {
  return Math.round(wrapDegrees(degrees) / SECTOR_DEGREES) % COMPASS_POINTS.length;
}

/** The nearest of the 16 compass points, or null with no value. Throws outside 0 to 360. */
export function compassPoint(degrees: number | null | undefined): string | null {
  if (degrees === null || degrees === undefined) return null;
  if (!(degrees >= 0 && degrees <= 360)) {
    throw new RangeError(`A bearing must be from 0 to 360 degrees, not ${degrees}`);
  }

  return COMPASS_POINTS[compassSector(degrees)] ?? null;
}

/** 'from NNW' or 'toward E'. */
export function formatBearing(degrees: number, sense: DirectionSense): string {
  return `${sense} ${compassPoint(degrees)}`;
}

/** Where an arrow points: always downstream. */
export function downstreamDegrees(degrees: number, sense: DirectionSense): number {
  return wrapDegrees(sense === 'from' ? degrees + 180 : degrees);
}

/** The bearing of a flow with these components, or null when nothing flows. */
export function bearingOfFlow(
  eastward: number,
  northward: number,
  sense: DirectionSense,
): number | null {
  if (eastward === 0 && northward === 0) return null;

  const toward = Math.atan2(eastward, northward) / RADIANS_PER_DEGREE;
  return wrapDegrees(sense === 'from' ? toward + 180 : toward);
}

/** The vector mean, or null when there are no bearings or they cancel out. */
export function meanBearing(bearings: readonly number[]): number | null {
  let eastward = 0;
  let northward = 0;

  for (const degrees of bearings) {
    eastward += Math.sin(degrees * RADIANS_PER_DEGREE);
    northward += Math.cos(degrees * RADIANS_PER_DEGREE);
  }

  return Math.hypot(eastward, northward) < 1e-9
    ? null
    : bearingOfFlow(eastward, northward, 'toward');
}
