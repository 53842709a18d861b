import { distanceToOutlineKm, unpackPath, type Outline } from './outline';
import packed from './waters.generated.json';

export interface NearestWater {
  bodyOfWater: string;
  distanceKm: number;
}

/** The shoreline can be a kilometre off, and many stations stand on piers, rivers or airfields. */
const REACH_KM = 35;

const WATERS = packed.waters.map((water) => ({
  ...water,
  paths: water.paths.map((path) => unpackPath(path, packed.stepsPerDegree)),
}));

const LAKES = WATERS.filter((water) => water.bodyOfWater.startsWith('lake-'));

/** The lake or connecting river that a position is in or nearest to, or null beyond 35 km. */
export function nearestWater(latitude: number, longitude: number): NearestWater | null {
  const nearest = WATERS.map((water) => ({
    bodyOfWater: water.bodyOfWater,
    distanceKm: distanceToOutlineKm(water, latitude, longitude),
  })).reduce((best, water) => (water.distanceKm < best.distanceKm ? water : best));

  return nearest.distanceKm <= REACH_KM ? nearest : null;
}

/** How far the nearest lake is, and 0 on one. Rivers do not count. */
export function distanceToLakeKm(latitude: number, longitude: number): number {
  return Math.min(...LAKES.map((lake) => distanceToOutlineKm(lake, latitude, longitude)));
}

/** A lake's shore and its islands, as closed paths. */
export function shoreOf(lake: string): Outline['paths'] {
  return LAKES.filter((water) => water.bodyOfWater === lake).flatMap(({ paths }) => paths);
}
