import { isInRegion, type PlatformType } from '@tern/shared/domain';
import { nearestWater } from '../../platforms';
import { ownerName } from './owners';
import type { ListedStation } from './readers/station-lists';
import { cleanName, distinctName } from '../station-names';

export interface Station {
  id: string;
  name: string;
  owner: string;
  type: PlatformType;
  latitude: number;
  longitude: number;
  /** In NDBC's list of active stations. Some that are not in it still report. */
  isListedActive: boolean;
}

export function isOnTheLakes(latitude: number, longitude: number): boolean {
  // The box spares the world's other stations the costly look at the shoreline.
  return isInRegion(latitude, longitude) && nearestWater(latitude, longitude) !== null;
}

function platformType(description: string): PlatformType {
  if (/drift/i.test(description)) return 'drifter';

  return /buoy/i.test(description) ? 'moored_buoy' : 'tower';
}

/**
 * The stations on the lakes, from both of NDBC's lists. The table is the fuller one and wins, but
 * only the active list spells out the owners.
 */
export function lakeStations(table: ListedStation[], active: ListedStation[]): Station[] {
  const tabled = new Map(table.map((station) => [station.id, station]));
  const activeById = new Map(active.map((station) => [station.id, station]));
  const ownerByCode = new Map(active.map(({ id, owner }) => [tabled.get(id)?.owner, owner]));

  const found = [...new Map([...activeById, ...tabled]).values()]
    .filter(({ lat, lon }) => isOnTheLakes(lat, lon))
    .map((listed) => ({
      listed,
      naming: cleanName(listed.name || (activeById.get(listed.id)?.name ?? '')),
    }));
  const namings = found.map(({ naming }) => naming);

  return found.map(({ listed: { id, lat, lon, type }, naming }) => {
    const activeEntry = activeById.get(id);
    const code = tabled.get(id)?.owner;

    return {
      id,
      name: distinctName(naming, namings) || `Station ${id}`,
      owner: ownerName(activeEntry?.owner || ownerByCode.get(code), code),
      type: platformType(`${type} ${activeEntry?.type ?? ''}`),
      latitude: lat,
      longitude: lon,
      isListedActive: activeEntry !== undefined,
    };
  });
}
