/** Web Mercator's sphere. */
const RADIUS_METERS = 6_378_137;
const RADIANS_PER_DEGREE = Math.PI / 180;

export const WORLD_METERS = 2 * Math.PI * RADIUS_METERS;

export type Point = [x: number, y: number];

export function toMercator(longitude: number, latitude: number): Point {
  return [
    RADIUS_METERS * longitude * RADIANS_PER_DEGREE,
    RADIUS_METERS * Math.asinh(Math.tan(latitude * RADIANS_PER_DEGREE)),
  ];
}

export function fromMercator(x: number, y: number): [longitude: number, latitude: number] {
  return [
    x / RADIUS_METERS / RADIANS_PER_DEGREE,
    Math.atan(Math.sinh(y / RADIUS_METERS)) / RADIANS_PER_DEGREE,
  ];
}

/** The map's metres in one metre on the ground. */
export function mercatorScale(y: number): number {
  return Math.cosh(y / RADIUS_METERS);
}
