import { packPath, pathsOf } from './paths.mjs';
import { deriveShading } from './shading.mjs';
import { CLIP_TO_REGION, mapshaper, naturalEarth, REGION, scratchLayer } from './sources.mjs';
import { deriveTowns } from './towns.mjs';
import { NAMED_WATERS, namedLakes } from './waters.mjs';

const BAYS = ['Whitefish Bay', 'Saginaw Bay', 'North Channel', 'Georgian Bay'];
const LARGE_URBAN_AREA = 'this.area > 60e6';
const MAIN_ROAD = "type == 'Major Highway' || type == 'Beltway'";
const STATES = `-filter "adm0_a3 == 'USA' || adm0_a3 == 'CAN'"`;
const CONTINENT = [-135, 12, -45, 68];
const LAST_OVERVIEW_ZOOM = 7.5;

/** Each shape is a list of paths: one line, or a ring and its holes. */
function layer(kind, stepMeters, features) {
  const shapes = features
    .flatMap(({ geometry: { type, coordinates } }) =>
      type.startsWith('Multi') ? coordinates : [coordinates],
    )
    .map((coordinates) => pathsOf({ coordinates }).map((path) => packPath(path, 1 / stepMeters)));

  return { kind, stepMeters, shapes };
}

function projected(source, toleranceMeters, ...commands) {
  return mapshaper(
    naturalEarth(source),
    CLIP_TO_REGION,
    ...commands,
    `-simplify dp interval=${toleranceMeters}`,
    '-proj webmercator',
  );
}

/** Coarse surroundings, so that the map does not end at the region's edge when seen from afar. */
function surroundings(source, ...commands) {
  return mapshaper(
    naturalEarth(source),
    `-clip bbox=${CONTINENT}`,
    ...commands,
    '-simplify dp interval=5000',
    `-erase bbox=${REGION.map((degrees, side) => degrees + (side < 2 ? 0.02 : -0.02))}`,
    '-proj webmercator',
  );
}

function lakeLayers(lakes) {
  const shore = mapshaper(
    scratchLayer('lakes', lakes),
    '-dissolve2',
    '-smooth 800m',
    '-simplify dp interval=40',
    '-proj webmercator',
  );

  return [
    layer('lake', 40, shore),
    ...deriveShading(lakes).map((areas, tone) => ({ ...layer('shade', 50, areas), tone })),
  ];
}

function landLayers() {
  const drawnElsewhere = JSON.stringify([...Object.keys(NAMED_WATERS), ...BAYS]);
  const smallLakes = `-filter '!${drawnElsewhere}.includes(name)'`;
  const rivers = projected(
    'physical/rivers_lake_centerlines',
    120,
    `-filter "featurecla == 'River'"`,
  );
  const isStrait = ({ properties }) =>
    /^(St\. Clair|Niagara|Saint Lawrence)$/.test(properties.name);

  return [
    layer('urban', 100, projected('cultural/urban_areas', 400, `-filter "${LARGE_URBAN_AREA}"`)),
    layer('road', 100, projected('cultural/roads', 150, `-filter "${MAIN_ROAD}"`, '-dissolve')),
    layer('state', 100, projected('cultural/admin_1_states_provinces_lakes', 200, '-innerlines')),
    layer('country', 100, projected('cultural/admin_0_boundary_lines_land', 100)),
    layer(
      'river',
      100,
      rivers.filter((river) => !isStrait(river)),
    ),
    layer('strait', 50, rivers.filter(isStrait)),
    layer('water', 100, projected('physical/lakes', 120, smallLakes)),
    layer('water', 100, projected('physical/ocean', 400)),
    layer('water', 1000, surroundings('physical/ocean', '-filter-islands min-area=500km2')),
    layer('water', 1000, surroundings('physical/lakes', '-filter "this.area > 2e9"')),
    layer(
      'state',
      1000,
      surroundings('cultural/admin_1_states_provinces_lakes', STATES, '-innerlines'),
    ),
  ];
}

function detailLayers() {
  const byways = `-filter "!(${MAIN_ROAD}) && type != 'Ferry Route'"`;

  return [
    layer('urban', 100, projected('cultural/urban_areas', 300, `-filter "!(${LARGE_URBAN_AREA})"`)),
    layer('byway', 100, projected('cultural/roads', 150, byways, '-dissolve')),
  ];
}

/** The base map's files by name, in Web Mercator. shared/src/basemap/sheets.ts reads them. */
export function deriveBasemap() {
  const lakes = namedLakes();
  const towns = deriveTowns(lakes);
  const rows = (isWanted) =>
    towns
      .filter(isWanted)
      .map(({ name, x, y, zoom, side }) => [
        name,
        Math.round(x / 100),
        Math.round(y / 100),
        zoom,
        side,
      ]);

  return {
    lakes: { layers: lakeLayers(lakes), towns: [] },
    land: { layers: landLayers(), towns: rows(({ zoom }) => zoom <= LAST_OVERVIEW_ZOOM) },
    detail: { layers: detailLayers(), towns: rows(({ zoom }) => zoom > LAST_OVERVIEW_ZOOM) },
  };
}
