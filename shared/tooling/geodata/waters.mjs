import { packPath, pathsOf } from './paths.mjs';
import { CLIP_TO_REGION, mapshaper, naturalEarth, scratchLayer } from './sources.mjs';

/** Natural Earth also has four bays, which repeat parts of these and so are left out. */
export const NAMED_WATERS = {
  'Lake Superior': 'lake-superior',
  'Lake Michigan': 'lake-michigan',
  'Lake Huron': 'lake-huron',
  'Lake Erie': 'lake-erie',
  'Lake Ontario': 'lake-ontario',
  'Lake Saint Clair': 'lake-st-clair',
  'Lake Simcoe': 'lake-simcoe',
  'Lake Nipissing': 'lake-nipissing',
  'St. Marys River': 'st-marys-river',
};

const RIVER_LINES = {
  'St. Clair': 'st-clair-river',
  Niagara: 'niagara-river',
  'Saint Lawrence': 'st-lawrence-river',
};

/** Natural Earth draws these wide reaches of river as arms of a lake. */
const REACHES = [
  { lake: 'lake-huron', river: 'st-marys-river', box: [-84.5, 46.05, -83.98, 46.6] },
  { lake: 'lake-erie', river: 'detroit-river', box: [-83.25, 42.06, -83, 42.4] },
  { lake: 'lake-st-clair', river: 'detroit-river', box: [-83.2, 42.25, -82.93, 42.37] },
  { lake: 'lake-erie', river: 'niagara-river', box: [-79.1, 42.9, -78.8, 43.15] },
  { lake: 'lake-ontario', river: 'st-lawrence-river', box: [-76.36, 44.12, -75.7, 44.6] },
];

const STEPS_PER_DEGREE = 1000;

function named(layer, slugs) {
  return mapshaper(naturalEarth(layer), CLIP_TO_REGION)
    .filter(({ properties }) => properties.name in slugs)
    .map((feature) => ({ ...feature, properties: { slug: slugs[feature.properties.name] } }));
}

export function namedLakes() {
  return named('physical/lakes', NAMED_WATERS);
}

function withReachesCutOff(lake) {
  const reaches = REACHES.filter((reach) => reach.lake === lake.properties.slug);
  if (reaches.length === 0) return [lake];

  const file = scratchLayer('lake', [lake]);
  const rivers = reaches.flatMap(({ river, box }) =>
    mapshaper(file, `-clip bbox=${box}`, `-each "slug='${river}'"`),
  );

  return [...mapshaper(file, ...reaches.map(({ box }) => `-erase bbox=${box}`)), ...rivers];
}

/** The outlines by which the server names a platform's water. */
export function deriveWaters() {
  const features = [
    ...namedLakes().flatMap(withReachesCutOff),
    ...named('physical/rivers_lake_centerlines', RIVER_LINES),
  ];

  return {
    credit: 'Made with Natural Earth (public domain)',
    stepsPerDegree: STEPS_PER_DEGREE,
    waters: features.map(({ properties, geometry }) => ({
      bodyOfWater: properties.slug,
      isArea: geometry.type.endsWith('Polygon'),
      paths: pathsOf(geometry).map((path) => packPath(path, STEPS_PER_DEGREE)),
    })),
  };
}
