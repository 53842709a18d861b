import type { ColumnRole } from '@tern/shared/contract';
import { findParameterKind, PARAMETER_CONFIGURATIONS } from '../../parameters';
import { findColumn } from '../ndbc/columns';

/** Names are compared as bare letters and digits. */
export function squash(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('%', 'percent')
    .replace(/[^a-z0-9]/g, '');
}

const concentration = (of: string): string => `mass_concentration_of_${of}_in_sea_water`;
const OXYGEN_SATURATION = 'fractional_saturation_of_oxygen_in_sea_water';
export const WATER_TEMPERATURE = 'sea_water_temperature';
export const LIGHT_IN_AIR = 'surface_downwelling_photosynthetic_photon_flux_in_air';
export const SEA_LEVEL_PRESSURE = 'air_pressure_at_mean_sea_level';

/** Former and neighbouring CF names, which mean the same as one in the catalogue. */
const CF_ALIASES: Record<string, string> = {
  air_pressure_at_sea_level: SEA_LEVEL_PRESSURE,
  surface_air_pressure: 'air_pressure',
  sea_surface_temperature: WATER_TEMPERATURE,
  sea_water_salinity: 'sea_water_practical_salinity',
  significant_height_of_wind_and_swell_waves: 'sea_surface_wave_significant_height',
  significant_height_of_swell_waves: 'sea_surface_swell_wave_significant_height',
  significant_height_of_wind_waves: 'sea_surface_wind_wave_significant_height',
  direction_of_sea_water_velocity: 'sea_water_velocity_to_direction',
  sea_water_to_direction: 'sea_water_velocity_to_direction',
  surface_downwelling_shortwave_flux: 'surface_downwelling_shortwave_flux_in_air',
  surface_downwelling_longwave_flux: 'surface_downwelling_longwave_flux_in_air',
  wind_gust_speed: 'wind_speed_of_gust',
};

/** The catalogue's name for a CF standard name, present or former. */
export function findStandardName(name: string): string | undefined {
  const key = name.toLowerCase();

  if (findParameterKind(key)) return key;
  return Object.hasOwn(CF_ALIASES, key) ? CF_ALIASES[key] : undefined;
}

/** Besides standard names and labels. A name under two parameters is settled by its unit. */
const USUAL_NAMES: Record<string, string> = {
  [WATER_TEMPERATURE]:
    'watertemp watert wtemp wtr tempwater temperaturewater twater tw sst laketemp laketemperature seatemp seatemperature',
  air_temperature: 'airtemp airt atemp tair tempair temperatureair',
  dew_point_temperature: 'dewpt dewpointtemp',
  relative_humidity: 'rh relhum relhumidity',
  [SEA_LEVEL_PRESSURE]:
    'slp mslp sealevelpressure barometricpressure barometer baro baropressure bp atmosphericpressure airpress',
  wind_speed: 'ws windspd wind',
  wind_speed_of_gust: 'gust gusts gustspeed windgusts',
  wind_from_direction: 'wd winddir',
  sea_surface_wave_significant_height: 'hs hsig hm0 swh sigwaveheight significantwaveheight waveht',
  sea_surface_wave_maximum_height: 'hmax maxwaveheight maximumwaveheight',
  sea_surface_wave_period_at_variance_spectral_density_maximum:
    'tp dominantwaveperiod dominantperiod peakperiod peakwaveperiod',
  sea_surface_wave_mean_period: 'meanwaveperiod averageperiod',
  sea_surface_wave_from_direction: 'wavedir meanwavedirection',
  sea_water_velocity_to_direction: 'currentdir',
  eastward_sea_water_velocity: 'currentu ucurrent',
  northward_sea_water_velocity: 'currentv vcurrent',
  surface_downwelling_shortwave_flux_in_air: 'solarrad srad slr shortwave shortwaveradiation',
  thickness_of_rainfall_amount: 'rain precip precipitation',
  sea_water_electrical_conductivity: 'cond',
  sea_water_electrical_conductivity_at_reference_temperature:
    'spcond spc speccond specificconductance spconductivity',
  sea_water_practical_salinity: 'sal',
  sea_floor_depth_below_sea_surface: 'stationdepth sitedepth bottomdepth',
  sea_water_turbidity: 'turb',
  secchi_depth_of_sea_water: 'secchi',
  oxidation_reduction_potential: 'orp redox',
  [concentration('oxygen')]: 'do odo doobs oxygen o2 doconc',
  [OXYGEN_SATURATION]:
    'do odo oxygen o2 dissolvedoxygen dosat odosat dosaturation oxygensaturation',
  [concentration('chlorophyll')]: 'chl',
  [concentration('chlorophyll_a')]: 'chla',
  chlorophyll_fluorescence: 'chl chla chlorophyll chlorophylla',
  [concentration('phycocyanin')]: 'bga bgapc bluegreenalgae',
  phycocyanin_fluorescence: 'bga bgapc phycocyanin',
  microcystin: 'microcystins totalmicrocystin totalmicrocystins',
  [concentration('total_phosphorus')]: 'tp',
  [concentration('dissolved_phosphorus')]: 'tdp totaldissolvedphosphorus',
  [concentration('soluble_reactive_phosphorus')]: 'srp',
  [concentration('total_nitrogen')]: 'tn',
  [concentration('nitrate')]: 'nitrate',
  [concentration('nitrate_and_nitrite')]: 'nitratenitrite nitrateandnitrite',
  [concentration('ammonia')]: 'ammonia',
  [concentration('urea')]: 'urea',
  [concentration('suspended_matter')]: 'tss totalsuspendedsolids',
  [concentration('volatile_suspended_matter')]: 'vss',
  battery_voltage: 'bat batt battv battvolt batteryvolts vbat',
  enclosure_temperature: 'ptemp paneltemp',
};

/** These leave open whether the sensor is in the water or in the air. */
export const TWO_MEDIA: [names: string[], inWater: string, inAir: string][] = [
  [['temp', 'temperature'], WATER_TEMPERATURE, 'air_temperature'],
  [
    ['par', 'parden', 'photosyntheticallyactiveradiation'],
    'downwelling_photosynthetic_photon_flux_in_sea_water',
    LIGHT_IN_AIR,
  ],
];

/** NDBC's codes that no one else uses. They bring their unit and their code for no reading. */
const NDBC_CODES = 'WDIR WSPD GST WVHT DPD APD MWD PRES ATMP WTMP DEWP PTDY OTMP O2PPM'.split(' ');

export function findNdbcCode(key: string): ReturnType<typeof findColumn> {
  return NDBC_CODES.includes(key.toUpperCase()) ? findColumn(key.toUpperCase()) : undefined;
}

const BY_NAME = new Map<string, string[]>();

function know(name: string, standardName: string): void {
  BY_NAME.set(squash(name), [...new Set([...(BY_NAME.get(squash(name)) ?? []), standardName])]);
}

for (const { standard_name, display_name } of PARAMETER_CONFIGURATIONS) {
  know(display_name.en, standard_name);
}
for (const { standard_name } of PARAMETER_CONFIGURATIONS) {
  know(standard_name, standard_name);
  // An organism's name alone stands for its share or its count.
  know(standard_name.replace(/_(abundance|count)$/, ''), standard_name);
}
for (const [alias, name] of Object.entries(CF_ALIASES)) know(alias, name);
for (const [name, usual] of Object.entries(USUAL_NAMES)) {
  for (const one of usual.split(' ')) know(one, name);
}
for (const code of NDBC_CODES) know(code, findColumn(code)?.measure?.standardName ?? '');

/** The parameters that a squashed name may stand for, the likeliest first. */
export function parametersNamed(key: string): string[] {
  return BY_NAME.get(key) ?? [];
}

/** Columns of Tern's own downloads, which hold no readings but bear on them. */
export type Marker = 'platform' | 'dataKind' | 'dateOnly';

const ROLE_NAMES: Partial<Record<ColumnRole | Marker, string>> = {
  time: 'time date datetime timestamp dateandtime dateandtimeof timeofday ts epoch unixtime datetimestamp activitystartdate activitystarttimetime',
  year: 'year yr yyyy',
  month: 'month mo',
  day: 'day dy dd',
  hour: 'hour hr hh',
  minute: 'minute min mn',
  second: 'second sec ss',
  zone: 'timezone tz tzcd utcoffset',
  depth: 'depth dep sensordepth measurementdepth instrumentdepth nominaldepth depthbelowsurface',
  height: 'z altitude height',
  latitude: 'latitude lat gpslat gpslatitude',
  longitude: 'longitude lon long lng gpslon gpslongitude',
  site: 'site siteid sitename sitecode siteno station stationid stationname stationcode location locationid buoy buoyid monitoringlocationidentifier',
  parameter:
    'parameter parametername param variable variablename standardname analyte characteristic characteristicname genus taxon organism',
  unit: 'unit units uom resultunit',
  qualifier: 'qualifier valuequalifier resultqualifier',
  platform: 'platform platformid',
  dataKind: 'datakind',
  dateOnly: 'dateonly',
};

const ROLES = new Map(
  Object.entries(ROLE_NAMES).flatMap(([role, names]) =>
    names.split(' ').map((name) => [name, role as ColumnRole | Marker] as const),
  ),
);

export function roleNamed(key: string): ColumnRole | Marker | undefined {
  return ROLES.get(key);
}

/** The value column of a long table, and the unit that its name gives away. */
export const VALUE_NAMES = new Map<string, string | undefined>([
  ...[
    'value',
    'result',
    'resultvalue',
    'resultmeasurevalue',
    'reading',
    'measurement',
    'abundance',
    'relativeabundance',
    'concentration',
  ].map((name) => [name, undefined] as const),
  ['percent', 'percent'],
  ['cellsml', 'cells/mL'],
  ['cellsperml', 'cells/mL'],
]);
