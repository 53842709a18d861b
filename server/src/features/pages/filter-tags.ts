import type { Brand, TagDefinition, TagFile } from '@tern/shared/contract';
import { PLATFORM_TYPES, platformTypeGroup, type PlatformTypeGroup } from '@tern/shared/domain';
import { PARAMETER_CONFIGURATIONS } from '../parameters';

function ofType(key: PlatformTypeGroup, label: string): TagDefinition {
  const platform_types = PLATFORM_TYPES.filter((type) => platformTypeGroup(type) === key);

  return { group: 'platforms', key, label, platform_types };
}

/** A tag for the platforms that measure any parameter of the catalogue whose name fits. */
function measuring(
  group: 'weather' | 'water',
  key: string,
  label: string,
  pattern: RegExp,
): TagDefinition {
  const standard_names = PARAMETER_CONFIGURATIONS.filter(
    ({ standard_name, parent_standard_name }) =>
      pattern.test(standard_name) && !parent_standard_name,
  ).map(({ standard_name }) => standard_name);

  return { group, key, label, standard_names };
}

function nest({ filters, labels }: Brand): TagDefinition[] {
  const { isNest, organizationId: organization_id } = filters;
  if (!isNest || organization_id === null) return [];

  return [{ group: 'platforms', key: 'nest', label: labels.homePlatforms, organization_id }];
}

const TYPES: TagDefinition[] = [
  ofType('buoy', 'Buoy'),
  { ...ofType('moving', 'Moving'), switch: 'movingPlatformFilter' },
  ofType('tower', 'Tower'),
  { ...ofType('sampling_location', 'Sampling Location'), switch: 'samplingLocationFilter' },
  ofType('esp_site', 'ESP Site'),
];

const WATER_QUALITY: TagDefinition[] = [
  {
    ...measuring('water', 'habs', 'Harmful Algal Blooms', /microcystin|microcystis|phycocyanin/),
    switch: 'habsFilter',
  },
  measuring('water', 'chlorophyll', 'Chlorophyll', /chlorophyll/),
  measuring('water', 'oxygen', 'Dissolved Oxygen', /oxygen/),
  measuring('water', 'ph', 'pH', /_ph_/),
  measuring('water', 'turbidity', 'Turbidity', /turbidity/),
  measuring('water', 'conductivity', 'Conductivity', /conductivity/),
  measuring('water', 'nutrients', 'Nutrients', /phosphorus|nitrogen|nitrate|ammonia|urea/),
];

const WEATHER = [
  measuring('weather', 'water_temperature', 'Water Temperature', /^sea_water_temperature$/),
  measuring('weather', 'wind', 'Wind', /^wind_/),
  measuring('weather', 'waves', 'Waves', /^sea_surface_.*wave_/),
  measuring('weather', 'air_temperature', 'Air Temperature', /^air_temperature$/),
  measuring('weather', 'air_pressure', 'Air Pressure', /^air_pressure/),
  measuring('weather', 'currents', 'Currents', /sea_water_(speed|velocity)/),
].map((tag): TagDefinition => ({ ...tag, switch: 'weather' }));

const OVERLAYS: TagDefinition[] = [
  { group: 'overlay', key: 'surface_water_temperature', label: 'Water Temp' },
  { group: 'overlay', key: 'water_current', label: 'Water Current' },
  { group: 'overlay', key: 'wind_current', label: 'Wind Speed' },
  { group: 'overlay', key: 'omics', label: '’Omics', switch: 'omics' },
  { group: 'overlay', key: 'bathy', label: 'Bathymetry', switch: 'bathymetry' },
];

const FAVORITES: TagDefinition = {
  group: 'favorites',
  key: 'mine',
  label: 'My Favorites',
  switch: 'filterFavorites',
  is_favorite: true,
};

/** The map's filters. Those of the `org` group depend on the viewer, and come from the API. */
export function filterTags(brand: Brand): Record<TagFile, TagDefinition[]> {
  return {
    favorites: [FAVORITES],
    platforms: [...nest(brand), ...TYPES, ...WATER_QUALITY],
    weather: [...WEATHER, ...OVERLAYS],
  };
}
