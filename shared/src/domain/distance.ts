import { METERS_PER_FOOT } from './depth';
import type { Position } from './position';
import type { UnitSystem } from './units';

const EARTH_RADIUS_METERS = 6_371_000;
const METERS_PER_MILE = 5280 * METERS_PER_FOOT;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Along the great circle, by the haversine formula. */
export function distanceMeters(from: Position, to: Position): number {
  const haversine = (degrees: number): number => Math.sin((degrees * RADIANS_PER_DEGREE) / 2) ** 2;
  const cosine = (degrees: number): number => Math.cos(degrees * RADIANS_PER_DEGREE);
  const across =
    cosine(from.latitude) * cosine(to.latitude) * haversine(to.longitude - from.longitude);

  return (
    2 *
    EARTH_RADIUS_METERS *
    Math.asin(Math.min(1, Math.sqrt(haversine(to.latitude - from.latitude) + across)))
  );
}

/** '3.4 mi', '120 km'. */
export function formatDistance(meters: number, system: UnitSystem): string {
  const [size, unit] =
    system === 'metric' ? [meters / 1000, 'km'] : [meters / METERS_PER_MILE, 'mi'];
  if (size < 0.1) return `under 0.1 ${unit}`;

  return `${size.toLocaleString('en-US', { maximumFractionDigits: size < 10 ? 1 : 0 })} ${unit}`;
}
