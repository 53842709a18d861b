import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../processes.mjs';
import { censusTowns, geoNamesTowns, isInRegion } from './towns.mjs';

const WATERS_FILE = 'server/src/features/platforms/waters/waters.generated.json';
const KM_PER_DEGREE = 111.195;

/** Every place this near to the water is kept. Further inland, only towns of some size are. */
const SHORE_KM = 25;
const LEAST_INLAND_POPULATION = 5000;

/** A search here more likely means a harbour than an inland town of many times its size. */
const SHORE_WEIGHT = 50;

function shorePoints() {
  const { waters, stepsPerDegree } = JSON.parse(readFileSync(join(ROOT, WATERS_FILE), 'utf8'));

  return waters
    .flatMap(({ paths }) => paths)
    .flatMap((path) => {
      const points = [];
      let [x, y] = [0, 0];

      for (let at = 0; at < path.length; at += 2) {
        [x, y] = [x + path[at], y + path[at + 1]];
        points.push([x / stepsPerDegree, y / stepsPerDegree]);
      }
      return points;
    });
}

function shoreKm(shore, { latitude, longitude }) {
  const shrink = Math.cos((latitude * Math.PI) / 180);
  let nearest = Infinity;

  for (const [x, y] of shore) {
    nearest = Math.min(nearest, ((x - longitude) * shrink) ** 2 + (y - latitude) ** 2);
  }
  return Math.sqrt(nearest) * KM_PER_DEGREE;
}

/** The towns of the place search: the most likely to be meant first. */
export function derivePlaces() {
  const shore = shorePoints();
  const byName = new Map();
  const weight = ({ isAshore, population }) => (population + 500) * (isAshore ? SHORE_WEIGHT : 1);
  const round = (degrees) => Math.round(degrees * 1000) / 1000;

  const towns = [...geoNamesTowns(), ...censusTowns()]
    .filter(isInRegion)
    .map((town) => ({ ...town, isAshore: shoreKm(shore, town) <= SHORE_KM }))
    .filter(({ isAshore, population }) => isAshore || population >= LEAST_INLAND_POPULATION)
    .sort((a, b) => weight(b) - weight(a));

  // The two sources list many of the same places, and spell Saint differently.
  for (const town of towns) {
    const key = `${town.name} ${town.region}`
      .toLowerCase()
      .replace(/\bsaint/g, 'st')
      .replace(/\W/g, '');

    if (!byName.has(key)) byName.set(key, town);
  }

  return {
    credit: 'GeoNames (CC BY 4.0) and the US Census Bureau (public domain)',
    columns: ['name', 'region', 'latitude', 'longitude'],
    towns: [...byName.values()].map((town) => [
      town.name,
      town.region,
      round(town.latitude),
      round(town.longitude),
    ]),
  };
}
