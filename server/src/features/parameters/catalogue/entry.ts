/** A canonical unit, the two that people are shown by default, and others that they may pick. */
type UnitIds = readonly [canonical: string, metric: string, imperial: string, ...others: string[]];

const only = (id: string): UnitIds => [id, id, id];

export const QUANTITIES = {
  temperature: ['kelvin', 'celsius', 'fahrenheit'],
  wind: [
    'meters_per_second',
    'meters_per_second',
    'knots',
    'miles_per_hour',
    'kilometers_per_hour',
  ],
  current: ['meters_per_second', 'centimeters_per_second', 'knots', 'feet_per_second'],
  height: ['meters', 'meters', 'feet'],
  thickness: ['meters', 'centimeters', 'inches', 'feet', 'millimeters'],
  distance: ['meters', 'kilometers', 'nautical_miles', 'miles'],
  pressure: ['pa', 'hpa', 'inches_of_mercury', 'kpa'],
  milligrams: ['kilograms_per_cubic_meter', 'milligrams_per_liter', 'milligrams_per_liter'],
  micrograms: ['kilograms_per_cubic_meter', 'micrograms_per_liter', 'micrograms_per_liter'],
  conductivity: [
    'siemens_per_meter',
    'microsiemens_per_centimeter',
    'microsiemens_per_centimeter',
    'millisiemens_per_centimeter',
  ],
  potential: ['volts', 'millivolts', 'millivolts'],
  toxin: only('micrograms_per_liter'),
  period: only('seconds'),
  bearing: only('degree'),
  percent: only('percent'),
  voltage: only('volts'),
  irradiance: only('watts_per_square_meter'),
  photons: only('micromoles_per_square_meter_per_second'),
  cells: only('cells_per_milliliter'),
  turbidity: only('ntu'),
  fluorescence: only('rfu'),
  salinity: only('psu'),
  acidity: only('ph'),
  yesOrNo: only('boolean'),
} satisfies Record<string, UnitIds>;

export type Span = readonly [min: number, max: number];

/** Spans are written in the unit that metric readers see, and converted when the catalogue loads. */
export interface Entry {
  name: string;
  label: string;
  quantity: keyof typeof QUANTITIES;
  /** CF unless given. */
  vocabulary?: 'ioos' | 'glos';
  /** The ends of the alert form's sliders. Without them, no alert is offered. */
  alerts?: Span;
  /** Gross range: no working sensor reads outside this. */
  fail?: Span;
  /** Gross range: the lakes seldom read outside this. */
  suspect?: Span;
  /** Set where it differs from the rest of the group. */
  submerged?: boolean;
  sense?: 'from' | 'toward';
  direction?: string;
  parent?: string;
}

export function bearing(name: string, label: string, sense: 'from' | 'toward'): Entry {
  return { name, label, quantity: 'bearing', sense, fail: [0, 360] };
}
