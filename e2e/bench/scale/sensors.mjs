export const DAY = 86_400;
export const TEN_MINUTES = 600;

const CELSIUS = { unit: '°C', offset: 273.15 };
const WATER = { heading: 'Water Temp', standard_name: 'sea_water_temperature', ...CELSIUS };
const METERS_PER_SECOND = { unit: 'm/s', low: 0.5, swing: 12 };

/** A buoy with a thermistor string. Each sends two decimals, which become `value * scale + offset`. */
export const SENSORS = [
  ...Array.from({ length: 22 }, (_, depth) => ({ ...WATER, depth, low: 2, swing: 22 - depth / 2 })),
  { heading: 'Air Temp', standard_name: 'air_temperature', ...CELSIUS, low: -8, swing: 36 },
  { heading: 'Dew Point', standard_name: 'dew_point_temperature', ...CELSIUS, low: -9, swing: 28 },
  { heading: 'Wind Speed', standard_name: 'wind_speed', ...METERS_PER_SECOND },
  { heading: 'Wind Gust', standard_name: 'wind_speed_of_gust', ...METERS_PER_SECOND, low: 3 },
  { heading: 'Wind Direction', standard_name: 'wind_from_direction', unit: 'deg', swing: 340 },
  { heading: 'Humidity', standard_name: 'relative_humidity', unit: '%', low: 35, swing: 55 },
  {
    heading: 'Air Pressure',
    standard_name: 'air_pressure_at_mean_sea_level',
    unit: 'hPa',
    scale: 100,
    low: 990,
    swing: 40,
  },
  {
    heading: 'Wave Height',
    standard_name: 'sea_surface_wave_significant_height',
    unit: 'm',
    swing: 3,
  },
].map((sensor) => ({ low: 0, scale: 1, offset: 0, ...sensor }));

/** The seasons, the weather and the day: a period in steps of ten minutes, and a share in percent. */
const WAVES = [
  [52_560, 70],
  [811, 20],
  [144, 8],
];
const NOISE_PERCENT = 2;
const PRIME = 1_000_003;

/** A reading as it is sent. It is whole-number arithmetic, so that `valueSql` gives the same bits. */
export function valueAt({ low, swing }, seed, time) {
  const step = time / TEN_MINUTES + seed * 37;
  const scattered = (step * 7919) % PRIME;
  let parts = ((scattered * scattered) % PRIME) % (NOISE_PERCENT * 100);

  for (const [period, share] of WAVES) {
    parts += Math.floor((Math.abs((step % period) * 2 - period) * share * 100) / period);
  }
  return (low * 100 + Math.floor((parts * swing * 100) / 10_000)) / 100;
}

/** The same in its canonical unit, from the columns `time`, `seed` and those of a sensor. */
export function valueSql() {
  const step = `(time / ${TEN_MINUTES} + seed * 37)`;
  const scattered = `(${step} * 7919 % ${PRIME})`;
  const parts = [
    `${scattered} * ${scattered} % ${PRIME} % ${NOISE_PERCENT * 100}`,
    ...WAVES.map(
      ([period, share]) => `abs(${step} % ${period} * 2 - ${period}) * ${share * 100} / ${period}`,
    ),
  ];

  return `(low * 100 + floor((${parts.join(' + ')}) * swing * 100 / 10000)) / 100 * scale + "offset"`;
}

/** No two sensors of the fleet read alike. */
export function seedOf(platform, sensorIndex) {
  return platform.platform_id * SENSORS.length + sensorIndex;
}

/** A span is `{ start, end, step }` in epoch seconds, with both ends included. */
export function timesOf({ start, end, step }) {
  return Array.from({ length: (end - start) / step + 1 }, (_, index) => start + index * step);
}

export function valuesAt(platform, time) {
  const rounded = time - (time % TEN_MINUTES);

  return SENSORS.map((sensor, index) => valueAt(sensor, seedOf(platform, index), rounded));
}
