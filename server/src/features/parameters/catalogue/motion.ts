import { bearing, type Entry } from './entry';

function height(name: string, label: string, direction: string): Entry {
  return { name, label, direction, quantity: 'height', alerts: [0, 10], fail: [0, 15] };
}

function period(name: string, label: string): Entry {
  return { name, label, quantity: 'period', alerts: [0, 20], fail: [0, 40] };
}

const WAVE_DIRECTION = 'sea_surface_wave_from_direction';
const SWELL_DIRECTION = 'sea_surface_swell_wave_from_direction';
const WIND_WAVE_DIRECTION = 'sea_surface_wind_wave_from_direction';

export const WAVES: Entry[] = [
  height('sea_surface_wave_significant_height', 'Wave height', WAVE_DIRECTION),
  period('sea_surface_wave_period_at_variance_spectral_density_maximum', 'Wave period'),
  period('sea_surface_wave_mean_period', 'Average wave period'),
  period('sea_surface_wave_significant_period', 'Significant wave period'),
  bearing(WAVE_DIRECTION, 'Wave direction', 'from'),
  { ...height('sea_surface_wave_maximum_height', 'Highest wave', WAVE_DIRECTION), fail: [0, 25] },
  height('sea_surface_swell_wave_significant_height', 'Swell height', SWELL_DIRECTION),
  period('sea_surface_swell_wave_period', 'Swell period'),
  bearing(SWELL_DIRECTION, 'Swell direction', 'from'),
  height('sea_surface_wind_wave_significant_height', 'Wind wave height', WIND_WAVE_DIRECTION),
  period('sea_surface_wind_wave_period', 'Wind wave period'),
  bearing(WIND_WAVE_DIRECTION, 'Wind wave direction', 'from'),
];

const CURRENT_DIRECTION = 'sea_water_velocity_to_direction';
const component = { quantity: 'current', fail: [-500, 500] } as const;

export const CURRENTS: Entry[] = [
  {
    name: 'sea_water_speed',
    label: 'Current speed',
    quantity: 'current',
    direction: CURRENT_DIRECTION,
    alerts: [0, 250],
    fail: [0, 500],
  },
  bearing(CURRENT_DIRECTION, 'Current direction', 'toward'),
  { name: 'eastward_sea_water_velocity', label: 'Eastward current', ...component },
  { name: 'northward_sea_water_velocity', label: 'Northward current', ...component },
  { name: 'upward_sea_water_velocity', label: 'Upward current', ...component },
];
