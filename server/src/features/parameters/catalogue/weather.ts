import { bearing, type Entry } from './entry';

const wind = { quantity: 'wind', direction: 'wind_from_direction' } as const;

export const WIND: Entry[] = [
  { name: 'wind_speed', label: 'Wind speed', ...wind, alerts: [0, 40], fail: [0, 60] },
  { name: 'wind_speed_of_gust', label: 'Wind gust', ...wind, alerts: [0, 50], fail: [0, 80] },
  bearing('wind_from_direction', 'Wind direction', 'from'),
];

const pressure = { quantity: 'pressure', alerts: [940, 1060] } as const;
const irradiance = { quantity: 'irradiance', fail: [-50, 2000] } as const;

export const AIR: Entry[] = [
  {
    name: 'air_temperature',
    label: 'Air temperature',
    quantity: 'temperature',
    alerts: [-40, 45],
    fail: [-55, 55],
    suspect: [-42, 43],
  },
  {
    name: 'air_pressure_at_mean_sea_level',
    label: 'Air pressure',
    ...pressure,
    fail: [850, 1100],
    suspect: [945, 1065],
  },
  {
    name: 'dew_point_temperature',
    label: 'Dew point',
    quantity: 'temperature',
    alerts: [-40, 35],
    fail: [-65, 40],
    suspect: [-50, 33],
  },
  {
    name: 'relative_humidity',
    label: 'Humidity',
    quantity: 'percent',
    alerts: [0, 100],
    fail: [0, 110],
  },
  { name: 'air_pressure', label: 'Station pressure', ...pressure, fail: [800, 1100] },
  {
    // CF's tendency is a rate. Stations report a difference, so this has a name of its own.
    name: 'air_pressure_change_in_3_hours',
    label: 'Pressure change, 3 h',
    vocabulary: 'glos',
    quantity: 'pressure',
    alerts: [-9, 9],
    fail: [-40, 40],
    suspect: [-15, 15],
  },
  {
    name: 'visibility_in_air',
    label: 'Visibility',
    quantity: 'distance',
    alerts: [0, 20],
    fail: [0, 200],
  },
  {
    name: 'surface_downwelling_shortwave_flux_in_air',
    label: 'Solar radiation',
    ...irradiance,
    alerts: [0, 1400],
  },
  { name: 'surface_downwelling_longwave_flux_in_air', label: 'Longwave radiation', ...irradiance },
  {
    name: 'surface_downwelling_photosynthetic_photon_flux_in_air',
    label: 'Photosynthetic light',
    quantity: 'photons',
    fail: [-50, 4000],
  },
  { name: 'thickness_of_rainfall_amount', label: 'Rainfall', quantity: 'thickness', fail: [0, 60] },
];
