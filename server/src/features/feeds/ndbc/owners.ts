import { OCEAN_SERVICE } from '../station-platform';

/** For a station whose owner neither list names. */
const UNNAMED_OWNER = 'Other NDBC partners';

const NDBC = 'NOAA National Data Buoy Center';

const READABLE_NAMES = new Map([
  ['GLERL', 'NOAA Great Lakes Environmental Research Laboratory'],
  ['Limno Tech', 'LimnoTech'],
  ['NDBC', NDBC],
  ['NOAA NOS PORTS', OCEAN_SERVICE],
  ['NOS', OCEAN_SERVICE],
  ['NWS Central Region', 'National Weather Service, Central Region'],
  ['NWS Eastern Region', 'National Weather Service, Eastern Region'],
  ['SCRIPPS', 'Scripps Institution of Oceanography'],
  ['U.S.C.G. Marine Reporting Stations', 'U.S. Coast Guard'],
]);

/** Owners on the lakes that may have no station in the active list to take their name from. */
const NAMES_BY_CODE = new Map([
  ['AC', 'U.S. Army Corps of Engineers'],
  ['N', NDBC],
  ['O', OCEAN_SERVICE],
]);

export function ownerName(listedName: string | undefined, code: string | undefined): string {
  if (listedName) return READABLE_NAMES.get(listedName) ?? listedName;

  return NAMES_BY_CODE.get(code ?? '') ?? UNNAMED_OWNER;
}
