import type { Entry } from './entry';

// Optical sensors read a little below zero in clear water, which is noise and not a fault.
const fluorescence = { quantity: 'fluorescence', alerts: [0, 100], fail: [-5, 1000] } as const;
const pigment = { quantity: 'micrograms', alerts: [0, 200], fail: [-5, 20_000] } as const;
const toxin = { vocabulary: 'glos', quantity: 'toxin', alerts: [0, 50], fail: [0, 1e5] } as const;

function meta(suffix: string, label: string, quantity: Entry['quantity']): Entry {
  const parent = 'microcystin';

  return { name: `${parent}_${suffix}`, label, quantity, vocabulary: 'glos', parent };
}

function laboratory(substance: string, label: string, quantity: Entry['quantity']): Entry {
  const name = `mass_concentration_of_${substance}_in_sea_water`;

  return { name, label, quantity, vocabulary: 'glos', fail: [0, 1e5] };
}

export const WATER_QUALITY: Entry[] = [
  {
    name: 'mass_concentration_of_oxygen_in_sea_water',
    label: 'Dissolved oxygen',
    quantity: 'milligrams',
    alerts: [0, 20],
    fail: [-0.5, 40],
    suspect: [-0.5, 25],
  },
  {
    name: 'fractional_saturation_of_oxygen_in_sea_water',
    label: 'Dissolved oxygen saturation',
    quantity: 'percent',
    alerts: [0, 200],
    fail: [-5, 500],
    suspect: [-5, 250],
  },
  {
    name: 'sea_water_ph_reported_on_total_scale',
    label: 'pH',
    quantity: 'acidity',
    alerts: [4, 11],
    fail: [0, 14],
    suspect: [5, 11],
  },
  {
    name: 'sea_water_turbidity',
    label: 'Turbidity',
    quantity: 'turbidity',
    alerts: [0, 500],
    fail: [-5, 4000],
  },
  {
    name: 'chlorophyll_fluorescence',
    label: 'Chlorophyll fluorescence',
    vocabulary: 'ioos',
    ...fluorescence,
  },
  {
    name: 'phycocyanin_fluorescence',
    label: 'Blue green algae',
    vocabulary: 'glos',
    ...fluorescence,
  },
  { name: 'mass_concentration_of_chlorophyll_in_sea_water', label: 'Chlorophyll', ...pigment },
  { name: 'mass_concentration_of_chlorophyll_a_in_sea_water', label: 'Chlorophyll a', ...pigment },
  { ...laboratory('phycocyanin', 'Phycocyanin', 'micrograms'), ...pigment },
  { name: 'microcystin', label: 'Microcystin', ...toxin },
  meta('is_estimate', 'Is an estimate', 'yesOrNo'),
  meta('llod', 'Lower limit of detection', 'toxin'),
  meta('lloq', 'Lower limit of quantification', 'toxin'),
  meta('lt_llod', 'Below the limit of detection', 'yesOrNo'),
  meta('gt_uloq', 'Above the limit of quantification', 'yesOrNo'),
  { name: 'particulate_microcystin', label: 'Particulate microcystin', ...toxin },
  { name: 'dissolved_microcystin', label: 'Dissolved microcystin', ...toxin },
  { name: 'anatoxin_a', label: 'Anatoxin-a', ...toxin },
  { name: 'cylindrospermopsin', label: 'Cylindrospermopsin', ...toxin },
  { name: 'saxitoxin', label: 'Saxitoxin', ...toxin },
  {
    name: 'secchi_depth_of_sea_water',
    label: 'Secchi depth',
    quantity: 'height',
    submerged: false,
    alerts: [0, 30],
    fail: [0, 80],
  },
  {
    name: 'oxidation_reduction_potential',
    label: 'Redox potential',
    vocabulary: 'glos',
    quantity: 'potential',
    fail: [-1000, 1500],
  },
  laboratory('total_phosphorus', 'Total phosphorus', 'micrograms'),
  laboratory('dissolved_phosphorus', 'Dissolved phosphorus', 'micrograms'),
  laboratory('soluble_reactive_phosphorus', 'Soluble reactive phosphorus', 'micrograms'),
  laboratory('total_nitrogen', 'Total nitrogen', 'milligrams'),
  laboratory('nitrate', 'Nitrate as N', 'milligrams'),
  laboratory('nitrate_and_nitrite', 'Nitrate and nitrite as N', 'milligrams'),
  laboratory('ammonia', 'Ammonia as N', 'micrograms'),
  laboratory('urea', 'Urea as N', 'micrograms'),
  laboratory('particulate_organic_nitrogen', 'Particulate organic nitrogen', 'milligrams'),
  laboratory('particulate_organic_carbon', 'Particulate organic carbon', 'milligrams'),
  laboratory('dissolved_organic_carbon', 'Dissolved organic carbon', 'milligrams'),
  { ...laboratory('suspended_matter', 'Suspended solids', 'milligrams'), vocabulary: undefined },
  laboratory('volatile_suspended_matter', 'Volatile suspended solids', 'milligrams'),
];
