import { espRows, standardRows } from './popup-readings';

const reading = (standard_name, depthMeters = null, qartod = 1) => ({
  parameter: { standard_name },
  name: standard_name,
  depthMeters,
  qartod,
  timestamp: 1e9,
});
const shown = (rows) => rows.map(({ label, reading }) => `${label} ${reading.depthMeters}`);

test('a popup has the four most wanted kinds, at the surface, and none that failed', () => {
  const readings = [
    reading('sea_water_turbidity', 1),
    reading('sea_surface_wave_significant_height'),
    reading('wind_speed_of_gust'),
    reading('wind_speed', null, 4),
    reading('air_pressure_at_mean_sea_level', null, 3),
    reading('sea_water_temperature', 10),
    reading('sea_water_temperature', 1),
    reading('air_temperature'),
  ];

  expect(shown(standardRows(readings))).toEqual([
    'air_temperature null',
    'sea_water_temperature 1',
    'air_pressure_at_mean_sea_level null',
    'sea_surface_wave_significant_height null',
  ]);
});

test('deep water comes after all that is at the surface', () => {
  const readings = [reading('sea_water_temperature', 10), reading('wind_speed')];

  expect(shown(standardRows(readings))).toEqual(['wind_speed null', 'sea_water_temperature 10']);
});

test.each([
  ['both intakes', [[5], [1]], ['Shallow MC 1', 'Deep MC 5']],
  ['a failed shallow intake', [[1, 4], [2.5]], ['Deep MC 2.5']],
  ['only a deep intake', [[6]], ['Deep MC 6']],
  ['no data', [], []],
])('an ESP with %s', (_, intakes, expected) => {
  const readings = intakes.map((intake) => reading('microcystin', ...intake));

  expect(shown(espRows([reading('sea_water_temperature', 0), ...readings]))).toEqual(expected);
});

test('a fresh reading just under the surface goes before an old one at it', () => {
  const old = { ...reading('sea_water_temperature', 0), timestamp: 1e9 - 72_000 };

  expect(shown(standardRows([old, reading('sea_water_temperature', 1)]))).toEqual([
    'sea_water_temperature 1',
  ]);
});
