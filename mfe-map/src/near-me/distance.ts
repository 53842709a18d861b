import { compassPoint, distanceMeters, formatDistance, type UnitSystem } from '@tern/shared/domain';
import type { Position } from '../view/movement';

const RADIANS_PER_DEGREE = Math.PI / 180;

/** The way to a platform, along a great circle. */
export interface Offset {
  meters: number;
  /** At the start, clockwise from north. */
  degrees: number;
}

export function offsetBetween(from: Position, to: Position): Offset {
  const start = from.latitude * RADIANS_PER_DEGREE;
  const end = to.latitude * RADIANS_PER_DEGREE;
  const across = (to.longitude - from.longitude) * RADIANS_PER_DEGREE;
  const east = Math.sin(across) * Math.cos(end);
  const north =
    Math.cos(start) * Math.sin(end) - Math.sin(start) * Math.cos(end) * Math.cos(across);

  return {
    meters: distanceMeters(from, to),
    degrees: (Math.atan2(east, north) / RADIANS_PER_DEGREE + 360) % 360,
  };
}

/** '3.4 mi NW', '120 km S'. What is closer than a tenth has no direction worth giving. */
export function formatOffset({ meters, degrees }: Offset, system: UnitSystem): string {
  const distance = formatDistance(meters, system);

  return distance.startsWith('under') ? distance : `${distance} ${compassPoint(degrees)}`;
}

export function byDistance<Platform extends Position>(
  platforms: readonly Platform[],
  from: Position,
): { platform: Platform; offset: Offset }[] {
  return platforms
    .map((platform) => ({ platform, offset: offsetBetween(from, platform) }))
    .sort((a, b) => a.offset.meters - b.offset.meters);
}
