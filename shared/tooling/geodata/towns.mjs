import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { landwardOf } from './landward.mjs';
import { censusPlacesFile, geoNamesFile, mapshaper, REGION, scratchLayer } from './sources.mjs';

const EARTH_RADIUS_METERS = 6_378_137;
const METERS_PER_PIXEL_AT_ZOOM_0 = (2 * Math.PI * EARTH_RADIUS_METERS) / 256;
const FIRST_ZOOM = 5;
const LAST_ZOOM = 12;

/** The least population that is named at each zoom. Closer in, every place is. */
const LEAST_WEIGHT = { 5: 1_500_000, 6: 300_000, 7: 60_000, 8: 10_000, 9: 2000 };

/** A harbour matters more on this map than an inland town of its size. */
const SHORE_WEIGHT = 5;

/** At the first zoom. It widens closer in, where long names of suburbs would crowd the land. */
const TOWN_SPACING_PIXELS = 56;

/** GeoNames' codes for neighbourhoods, and for places that are abandoned or historical. */
const NOT_TOWNS = new Set(['PPLX', 'PPLQ', 'PPLH', 'PPLW']);

/** GeoNames numbers Canada's provinces, and gives states by their postal codes. */
const PROVINCES = { CA03: 'MB', CA08: 'ON', CA10: 'QC' };

export function geoNamesTowns() {
  return readFileSync(geoNamesFile(), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .filter((row) => !NOT_TOWNS.has(row[7]))
    .map((row) => ({
      name: row[1],
      latitude: +row[4],
      longitude: +row[5],
      population: +row[14],
      region: PROVINCES[row[8] + row[10]] ?? row[10],
    }));
}

export function censusTowns() {
  const text = gunzipSync(readFileSync(censusPlacesFile())).toString();
  const entry = /centroid = \((.+), (.+)\)\ndescription = (.+) (?:village|city|CDP), (\w\w)\n/g;
  const degrees = (radians) => (radians * 180) / Math.PI;

  return [...text.matchAll(entry)].map(([, north, east, name, region]) => ({
    name,
    region,
    latitude: degrees(north),
    longitude: degrees(east),
    population: 0,
  }));
}

export function isInRegion({ longitude, latitude }) {
  const [west, south, east, north] = REGION;

  return longitude > west && longitude < east && latitude > south && latitude < north;
}

/** Projected, weighted, and heaviest first. Small places are kept only near a lake. */
function rankedTowns(lakes) {
  const points = [...geoNamesTowns(), ...censusTowns()].filter(isInRegion).map((town) => ({
    type: 'Feature',
    properties: town,
    geometry: { type: 'Point', coordinates: [town.longitude, town.latitude] },
  }));
  const coast = mapshaper(scratchLayer('lakes', lakes), '-buffer radius=12km', '-dissolve2');

  return mapshaper(
    scratchLayer('towns', points),
    `-join ${scratchLayer('coast', coast)} calc="shores=count()"`,
    '-filter "shores > 0 || population >= 3000"',
    '-proj webmercator',
  )
    .map(({ properties: { name, population, shores }, geometry: { coordinates } }) => ({
      name,
      x: coordinates[0],
      y: coordinates[1],
      weight: population * (shores > 0 ? SHORE_WEIGHT : 1),
    }))
    .sort((a, b) => b.weight - a.weight);
}

/** Each town with the zoom from which it is named: once it is large enough and has room. */
export function deriveTowns(lakes) {
  const waiting = new Set(rankedTowns(lakes));
  const landward = landwardOf(mapshaper(scratchLayer('lakes', lakes), '-proj webmercator'));
  const named = [];

  for (let zoom = FIRST_ZOOM; zoom <= LAST_ZOOM; zoom += 0.25) {
    const metersPerPixel = METERS_PER_PIXEL_AT_ZOOM_0 / 2 ** zoom;
    const spacingMeters = (TOWN_SPACING_PIXELS + 8 * (zoom - FIRST_ZOOM)) * metersPerPixel;

    for (const town of waiting) {
      if (town.weight < (LEAST_WEIGHT[Math.floor(zoom)] ?? 0)) break;

      // The two sources list many of the same places, at slightly different positions.
      const isCrowded = named.some(
        ({ name, x, y }) =>
          Math.hypot(x - town.x, y - town.y) <
          Math.max(spacingMeters, name === town.name ? 30_000 : 0),
      );
      if (isCrowded) continue;

      named.push({ ...town, zoom, side: landward(town, metersPerPixel) });
      waiting.delete(town);
    }
  }

  return named;
}
