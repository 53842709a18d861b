import { distanceMeters } from '@tern/shared/domain';
import { PLACES, type Position } from './find-places';

const REACH_METERS = 25_000;

/** 'Bayfield, WI', or null with no town within 25 km. */
export function nearestTown(position: Position): string | null {
  const [nearest] = PLACES.filter(({ kind }) => kind === 'town')
    .map((town) => ({ town, meters: distanceMeters(position, town) }))
    .filter(({ meters }) => meters <= REACH_METERS)
    .sort((a, b) => a.meters - b.meters);

  return nearest ? `${nearest.town.name}, ${nearest.town.region}` : null;
}
