import { LRUCache } from 'lru-cache';
import { distanceToLakeKm } from '../platforms';
import type { Position } from './source';

const KM_PER_DEGREE = 111.2;
const BEARINGS = 12;
/** Out to a little beyond the nearshore marine zones, which are 5 nautical miles wide. */
const SHORE_RINGS_KM = [3, 6, 11];
const WATER_RING_KM = 5;
/** The shoreline can be a kilometre off. */
const INLAND_KM = 1.5;

export interface Surroundings {
  /** Open water beside a position that is on or near the shore. */
  water?: Position;
  /** Dry land beside a position that is on or near the water. */
  shore?: Position;
}

function ringAround({ latitude, longitude }: Position, km: number): Position[] {
  const degrees = km / KM_PER_DEGREE;

  return Array.from({ length: BEARINGS }, (_, index) => {
    const angle = (2 * Math.PI * index) / BEARINGS;

    return {
      latitude: latitude + degrees * Math.cos(angle),
      longitude: longitude + (degrees * Math.sin(angle)) / Math.cos((latitude * Math.PI) / 180),
    };
  });
}

const kmInland = ({ latitude, longitude }: Position): number =>
  distanceToLakeKm(latitude, longitude);

function shoreNear(position: Position): Position | undefined {
  for (const km of SHORE_RINGS_KM) {
    const ring = ringAround(position, km);
    const distances = ring.map(kmInland);
    const furthest = Math.max(...distances);

    if (furthest >= INLAND_KM) return ring[distances.indexOf(furthest)];
  }
  return undefined;
}

/** The point of the ring with the most water on either side of it. */
function waterNear(position: Position): Position | undefined {
  const ring = ringAround(position, WATER_RING_KM);
  const wet = ring.map((point) => Number(kmInland(point) === 0));
  const openness = wet.map(
    (here, index) =>
      here * [-2, -1, 0, 1, 2].reduce((sum, by) => sum + (wet.at((index + by) % BEARINGS) ?? 0), 0),
  );
  const most = Math.max(...openness);

  return most > 0 ? ring[openness.indexOf(most)] : undefined;
}

function survey(position: Position): Surroundings {
  const inland = kmInland(position);
  const isAtShore = inland > 0 || ringAround(position, INLAND_KM).some((at) => kmInland(at) > 0);

  return {
    water: isAtShore && inland < WATER_RING_KM ? waterNear(position) : undefined,
    shore: inland < INLAND_KM ? shoreNear(position) : undefined,
  };
}

/** A survey looks at the shoreline up to 60 times. */
const surveyed = new LRUCache<string, Surroundings>({ max: 2000 });

/**
 * Marine warnings are issued for the water and beach hazards for the land, so a pier or an inshore
 * buoy needs both.
 */
export function surroundingsOf(position: Position): Surroundings {
  const key = `${position.latitude},${position.longitude}`;
  const surroundings = surveyed.get(key) ?? survey(position);

  surveyed.set(key, surroundings);
  return surroundings;
}
