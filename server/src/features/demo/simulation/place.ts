import type { GreatLake } from '@tern/shared/domain';

export const RADIANS_PER_DEGREE = Math.PI / 180;

const KM_PER_DEGREE_NORTH = 111.2;
const KM_PER_DEGREE_EAST = KM_PER_DEGREE_NORTH * Math.cos(45 * RADIANS_PER_DEGREE);

export interface Position {
  latitude: number;
  longitude: number;
}

export interface Place extends Position {
  lake: GreatLake;
}

export interface Vector {
  east: number;
  north: number;
}

/** Kilometres from the middle of the region, on a flat map. */
export function toKm({ latitude, longitude }: Position): Vector {
  return {
    east: (longitude + 84) * KM_PER_DEGREE_EAST,
    north: (latitude - 45) * KM_PER_DEGREE_NORTH,
  };
}

export function moved<T extends Position>(start: T, byKm: Vector): T {
  return {
    ...start,
    latitude: start.latitude + byKm.north / KM_PER_DEGREE_NORTH,
    longitude: start.longitude + byKm.east / KM_PER_DEGREE_EAST,
  };
}

export function distanceKm(from: Position, to: Position): number {
  const [start, end] = [toKm(from), toKm(to)];

  return Math.hypot(end.east - start.east, end.north - start.north);
}

export function magnitude({ east, north }: Vector): number {
  return Math.hypot(east, north);
}

export function bearingToward({ east, north }: Vector): number {
  return (Math.atan2(east, north) / RADIANS_PER_DEGREE + 360) % 360;
}

export function bearingFrom(vector: Vector): number {
  return (bearingToward(vector) + 180) % 360;
}

export function vectorToward(bearing: number, length: number): Vector {
  const angle = bearing * RADIANS_PER_DEGREE;

  return { east: length * Math.sin(angle), north: length * Math.cos(angle) };
}

export function sum(...vectors: Vector[]): Vector {
  return vectors.reduce((a, b) => ({ east: a.east + b.east, north: a.north + b.north }));
}

/** Scaled, and turned clockwise. */
export function turned(vector: Vector, degrees: number, scale: number): Vector {
  return vectorToward(bearingToward(vector) + degrees, magnitude(vector) * scale);
}
