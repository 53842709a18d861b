export interface Measure {
  standardName: string;
  unit: string;
}

export interface Column {
  /** What a file's row of units may say. Any other unit would be misread, so it is refused. */
  units: readonly string[];
  /** Absent where the column is understood but holds no reading of its own. */
  measure?: Measure;
  /** The number that stands for no value in the yearly archives. No sensor ever reads it. */
  missing?: number;
  /** Taken in the water, at the row's depth or else at the surface. */
  submerged?: boolean;
  holds?: 'compass points' | 'text';
}

const UNITS = {
  celsius: ['degC'],
  centimeters_per_second: ['cm/s'],
  degree: ['degT', 'deg', '-'],
  feet: ['ft'],
  hpa: ['hPa', 'mb'],
  meters: ['m'],
  meters_per_second: ['m/s'],
  micrograms_per_liter: ['ug/l'],
  milligrams_per_liter: ['ppm'],
  millisiemens_per_centimeter: ['mS/cm'],
  millivolts: ['mv'],
  // The archives write 'mi' for the same nautical miles.
  nautical_miles: ['nmi', 'mi'],
  ntu: ['FTU'],
  percent: ['%'],
  ph: ['-'],
  psu: ['psu'],
  seconds: ['sec'],
  watts_per_square_meter: ['w/m2'],
};

function air(standardName: string, unit: keyof typeof UNITS, missing?: number): Column {
  return { units: UNITS[unit], measure: { standardName, unit }, missing };
}

function water(standardName: string, unit: keyof typeof UNITS, missing?: number): Column {
  return { ...air(standardName, unit, missing), submerged: true };
}

function sea(name: string, unit: keyof typeof UNITS, missing?: number): Column {
  return air(`sea_surface_${name}`, unit, missing);
}

const sunlight = air('surface_downwelling_shortwave_flux_in_air', 'watts_per_square_meter', 9999);

const COLUMNS: Record<string, Column> = {
  STN: { units: ['text'], holds: 'text' },
  LAT: { units: UNITS.degree },
  LON: { units: UNITS.degree },

  WDIR: air('wind_from_direction', 'degree', 999),
  WSPD: air('wind_speed', 'meters_per_second', 99),
  GST: air('wind_speed_of_gust', 'meters_per_second', 99),
  WVHT: sea('wave_significant_height', 'meters', 99),
  DPD: sea('wave_period_at_variance_spectral_density_maximum', 'seconds', 99),
  APD: sea('wave_mean_period', 'seconds', 99),
  MWD: sea('wave_from_direction', 'degree', 999),
  PRES: air('air_pressure_at_mean_sea_level', 'hpa', 9999),
  ATMP: air('air_temperature', 'celsius', 999),
  WTMP: water('sea_water_temperature', 'celsius', 999),
  DEWP: air('dew_point_temperature', 'celsius', 999),
  VIS: air('visibility_in_air', 'nautical_miles', 99),
  PTDY: air('air_pressure_change_in_3_hours', 'hpa', 99),
  TIDE: air('water_surface_height_above_chart_datum', 'feet', 99),

  DEPTH: { units: UNITS.meters },
  OTMP: water('sea_water_temperature', 'celsius', 999),
  COND: water('sea_water_electrical_conductivity', 'millisiemens_per_centimeter'),
  SAL: water('sea_water_practical_salinity', 'psu'),
  'O2%': water('fractional_saturation_of_oxygen_in_sea_water', 'percent'),
  O2PPM: water('mass_concentration_of_oxygen_in_sea_water', 'milligrams_per_liter'),
  CLCON: water('mass_concentration_of_chlorophyll_in_sea_water', 'micrograms_per_liter'),
  TURB: water('sea_water_turbidity', 'ntu'),
  PH: water('sea_water_ph_reported_on_total_scale', 'ph'),
  EH: water('oxidation_reduction_potential', 'millivolts'),

  SwH: sea('swell_wave_significant_height', 'meters'),
  SwP: sea('swell_wave_period', 'seconds'),
  SwD: { ...sea('swell_wave_from_direction', 'degree'), holds: 'compass points' },
  WWH: sea('wind_wave_significant_height', 'meters'),
  WWP: sea('wind_wave_period', 'seconds'),
  WWD: { ...sea('wind_wave_from_direction', 'degree'), holds: 'compass points' },
  STEEPNESS: { units: ['-'], holds: 'text' },

  // Two makes of sensor for the same sunlight. Where a station has both, the first is kept.
  SRAD1: sunlight,
  SWRAD: sunlight,
  LWRAD: air('surface_downwelling_longwave_flux_in_air', 'watts_per_square_meter', 9999),

  // A current profiler repeats these for each layer, as DEP01, DIR01, SPD01, DEP02 and so on.
  DEP: { units: UNITS.meters },
  DIR: water('sea_water_velocity_to_direction', 'degree'),
  SPD: water('sea_water_speed', 'centimeters_per_second'),
};

const SPELLINGS = new Map([
  ...[...Object.keys(COLUMNS), 'hh', 'hhmm'].map((name) => [name.toUpperCase(), name] as const),
  ['WD', 'WDIR'],
  ['BAR', 'PRES'],
  ['BARO', 'PRES'],
  ['GSP', 'GST'],
]);

export function modernName(name: string): string {
  return SPELLINGS.get(name.toUpperCase()) ?? name.toUpperCase();
}

/** '02' for DIR02. Undefined outside a current profiler's file. */
export function layerOf(name: string): string | undefined {
  return /^(?:DEP|DIR|SPD)(\d\d)$/.exec(name)?.[1];
}

export function findColumn(name: string): Column | undefined {
  const key = layerOf(name) ? name.slice(0, 3) : name;

  return Object.hasOwn(COLUMNS, key) ? COLUMNS[key] : undefined;
}
