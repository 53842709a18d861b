/** The readings that sum a platform up, on its marker and in its row of the console. */
export const HEADLINES = {
  water: 'sea_water_temperature',
  wind: 'wind_speed',
  wind_direction: 'wind_from_direction',
  air: 'air_temperature',
  wave: 'sea_surface_wave_significant_height',
  wave_direction: 'sea_surface_wave_from_direction',
  current: 'sea_water_speed',
} as const;
export type Headline = keyof typeof HEADLINES;

/** A sensor deeper than this does not speak for the surface that people swim in. */
export const HEADLINE_MAX_DEPTH_METERS = 3;
