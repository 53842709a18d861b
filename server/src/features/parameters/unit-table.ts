import { METERS_PER_FOOT, type Unit } from '@tern/shared/domain';

export interface UnitDefinition extends Unit {
  /** What the unit measures. `scale` and `offset` lead to that dimension's first unit. */
  dimension: string;
  spellings: string[];
}

type Row = [id: string, symbol: string, scale: number, spellings: string, offset?: number];

const MILE = 5280 * METERS_PER_FOOT;
const NAUTICAL_MILE = 1852;
const ICE_POINT = 273.15;
/** The conventional millimetre of mercury: 13,595.1 kg/m³ under standard gravity. */
const MM_OF_MERCURY = 133.322387415;

/** Spellings are split at white space, and compared as `plainSpelling` leaves them. */
const ROWS: Record<string, Row[]> = {
  temperature: [
    ['kelvin', 'K', 1, 'degK degreeK degreesK degreeKelvin'],
    ['celsius', '°C', 1, 'C degC degreeC degreesC degreeCelsius degreesCelsius Cel', ICE_POINT],
    [
      'fahrenheit',
      '°F',
      5 / 9,
      'F degF degreeF degreesF degreeFahrenheit degreesFahrenheit',
      ICE_POINT - 160 / 9,
    ],
  ],
  speed: [
    ['meters_per_second', 'm/s', 1, 'mps ms-1 m/sec meters/second metres/second metresPerSecond'],
    ['centimeters_per_second', 'cm/s', 0.01, 'cms-1 cm/sec'],
    ['kilometers_per_hour', 'km/h', 1 / 3.6, 'kph kmh kmh-1 km/hr'],
    ['knots', 'kt', NAUTICAL_MILE / 3600, 'knot kts kn'],
    ['miles_per_hour', 'mph', MILE / 3600, 'mi/h'],
    ['feet_per_second', 'ft/s', METERS_PER_FOOT, 'fps fts-1'],
  ],
  length: [
    ['meters', 'm', 1, 'meter metre metres'],
    ['centimeters', 'cm', 0.01, 'centimeter centimetre centimetres'],
    ['millimeters', 'mm', 0.001, 'millimeter millimetre millimetres'],
    ['kilometers', 'km', 1000, 'kilometer kilometre kilometres'],
    ['feet', 'ft', METERS_PER_FOOT, 'foot'],
    ['inches', 'in', 0.0254, 'inch'],
    ['miles', 'mi', MILE, 'mile'],
    ['nautical_miles', 'nmi', NAUTICAL_MILE, 'nauticalMile'],
  ],
  pressure: [
    ['pa', 'Pa', 1, 'pascal pascals'],
    ['hpa', 'hPa', 100, 'hectopascal hectopascals mb mbar millibar millibars'],
    ['kpa', 'kPa', 1000, 'kilopascal kilopascals'],
    ['bar', 'bar', 100_000, 'bars'],
    ['inches_of_mercury', 'inHg', 25.4 * MM_OF_MERCURY, 'inchHg'],
    ['millimeters_of_mercury', 'mmHg', MM_OF_MERCURY, 'mm_Hg'],
  ],
  time: [['seconds', 's', 1, 'sec secs second']],
  angle: [
    ['degree', '°', 1, 'deg degrees degT °T degreeTrue degreesTrue'],
    ['radians', 'rad', 180 / Math.PI, 'radian'],
  ],
  share: [['percent', '%', 1, 'pct %sat %RH']],
  concentration: [
    ['kilograms_per_cubic_meter', 'kg/m³', 1, 'kgm-3 g/L'],
    // A litre of fresh water weighs a kilogram, so parts per million are milligrams per litre.
    ['milligrams_per_liter', 'mg/L', 1e-3, 'mgL-1 g/m3 gm-3 ppm'],
    ['micrograms_per_liter', 'µg/L', 1e-6, 'ugL-1 mg/m3 mgm-3 ppb'],
    ['nanograms_per_liter', 'ng/L', 1e-9, 'ngL-1'],
  ],
  conductivity: [
    ['siemens_per_meter', 'S/m', 1, 'Sm-1'],
    ['millisiemens_per_centimeter', 'mS/cm', 0.1, 'mScm-1'],
    ['microsiemens_per_centimeter', 'µS/cm', 1e-4, 'uScm-1 umho/cm'],
  ],
  voltage: [
    ['volts', 'V', 1, 'volt'],
    ['millivolts', 'mV', 0.001, 'millivolt'],
  ],
  irradiance: [['watts_per_square_meter', 'W/m²', 1, 'Wm-2']],
  'photon flux': [
    ['micromoles_per_square_meter_per_second', 'µmol/m²/s', 1, 'umolm-2s-1 umol/s/m2 uE/m2/s'],
  ],
  'cell count': [
    ['cells_per_milliliter', 'cells/mL', 1, 'cellsmL-1'],
    ['cells_per_liter', 'cells/L', 0.001, 'cellsL-1'],
  ],
  turbidity: [['ntu', 'NTU', 1, 'FTU FNU']],
  fluorescence: [['rfu', 'RFU', 1, 'relativeFluorescenceUnits']],
  salinity: [['psu', 'PSU', 1, 'PSS-78 ppt']],
  acidity: [['ph', '', 1, '1 pHunits']],
  'yes or no': [['boolean', '', 1, '1']],
};

export const UNITS: readonly UnitDefinition[] = Object.entries(ROWS).flatMap(([dimension, rows]) =>
  rows.map(([id, symbol, scale, spellings, offset = 0]) => ({
    id,
    symbol,
    scale,
    offset,
    dimension,
    spellings: [id, symbol, ...spellings.split(' ')],
  })),
);
