import { distanceToLakeKm } from '../../platforms';
import { mix } from './noise';
import { moved, vectorToward, type Position } from './place';
import type { Fetch } from './waves';

const SECTOR_DEGREES = 30;
const LONGEST_KM = 400;

function kmToShore(position: Position, bearing: number): number {
  let km = 2;

  for (; km < LONGEST_KM; km *= 1.4) {
    const { latitude, longitude } = moved(position, vectorToward(bearing, km));
    if (distanceToLakeKm(latitude, longitude) > 0) break;
  }

  return km;
}

/** The open water around a position, measured on the shoreline when it is first asked for. */
export function fetchAround(position: Position): Fetch {
  const measured = new Map<number, number>();

  function inSector(sector: number): number {
    const bearing = (sector * SECTOR_DEGREES + 360) % 360;
    const km = measured.get(bearing) ?? kmToShore(position, bearing);

    measured.set(bearing, km);
    return km;
  }

  // Waves spread to either side of the wind, so the neighbouring sectors count too.
  const spread = (sector: number): number =>
    0.6 * inSector(sector) + 0.2 * (inSector(sector - 1) + inSector(sector + 1));

  return (bearing) => {
    const sectors = bearing / SECTOR_DEGREES;
    const sector = Math.floor(sectors);

    return mix(spread(sector), spread(sector + 1), sectors - sector);
  };
}
