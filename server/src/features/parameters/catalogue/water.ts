import type { Entry } from './entry';

export const WATER_TEMPERATURE: Entry[] = [
  {
    name: 'sea_water_temperature',
    label: 'Water temperature',
    quantity: 'temperature',
    alerts: [0, 35],
    fail: [-5, 40],
    suspect: [-1, 33],
  },
];

const conductivity = { quantity: 'conductivity', alerts: [0, 2000], fail: [0, 70_000] } as const;
const level = { quantity: 'height', submerged: false } as const;
const cover = { quantity: 'thickness', submerged: false, fail: [0, 1000] } as const;

export const WATER_PROPERTIES: Entry[] = [
  {
    name: 'water_surface_height_above_reference_datum',
    label: 'Water level',
    ...level,
    alerts: [70, 190],
    fail: [-20, 600],
  },
  {
    name: 'water_surface_height_above_chart_datum',
    label: 'Level above chart datum',
    vocabulary: 'glos',
    ...level,
    alerts: [-3, 5],
    fail: [-10, 15],
  },
  {
    name: 'sea_water_electrical_conductivity_at_reference_temperature',
    label: 'Specific conductivity',
    ...conductivity,
  },
  { name: 'sea_water_electrical_conductivity', label: 'Conductivity', ...conductivity },
  { name: 'sea_water_practical_salinity', label: 'Salinity', quantity: 'salinity', fail: [0, 45] },
  { name: 'sea_floor_depth_below_sea_surface', label: 'Water depth', ...level, fail: [0, 11_000] },
  {
    name: 'downwelling_photosynthetic_photon_flux_in_sea_water',
    label: 'Underwater light',
    quantity: 'photons',
    fail: [-50, 4000],
  },
  { name: 'floating_ice_thickness', label: 'Ice thickness', ...cover },
  { name: 'surface_snow_thickness', label: 'Snow thickness', ...cover },
];

export const DIAGNOSTICS: Entry[] = [
  {
    name: 'battery_voltage',
    label: 'Battery',
    vocabulary: 'ioos',
    quantity: 'voltage',
    alerts: [0, 30],
    fail: [0, 60],
  },
  { name: 'solar_panel_voltage', label: 'Solar panel', vocabulary: 'glos', quantity: 'voltage' },
  {
    name: 'enclosure_temperature',
    label: 'Logger temperature',
    vocabulary: 'glos',
    quantity: 'temperature',
  },
  { name: 'platform_orientation', label: 'Heading', quantity: 'bearing', sense: 'toward' },
];
