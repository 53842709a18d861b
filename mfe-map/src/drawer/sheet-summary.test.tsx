import { summaryOf } from '@tern/shared/scene';

function reading(standard_name: string, fields = {}) {
  return {
    parameter: { standard_name },
    configuration: {},
    qartod: 1,
    timestamp: 1e9,
    pinned: false,
    depthMeters: null,
    ...fields,
  };
}

const namesIn = (readings) => summaryOf(readings).map(({ parameter }) => parameter.standard_name);

test('the summary is water, wind and waves when there are all three', () => {
  const wanted = ['sea_water_temperature', 'wind_speed', 'sea_surface_wave_significant_height'];
  const readings = ['air_temperature', ...wanted.toReversed()].map((name) => reading(name));

  expect(namesIn(readings)).toEqual(wanted);
});

test('it leaves out failed readings, deep ones, bare directions and repeats', () => {
  const readings = [
    reading('wind_speed', { qartod: 4 }),
    reading('wind_from_direction', { configuration: { sense: 'from' } }),
    reading('microcystin', { depthMeters: 1, qartod: 3 }),
    reading('microcystin', { depthMeters: 2 }),
    reading('sea_water_temperature', { depthMeters: 10 }),
  ];

  expect(namesIn(readings)).toEqual(['microcystin']);
});

test('a pinned reading leads it', () => {
  const readings = [reading('sea_water_temperature'), reading('turbidity', { pinned: true })];

  expect(namesIn(readings)).toEqual(['turbidity', 'sea_water_temperature']);
});

test("it has the marker's reading, and a deep one where there is no other", () => {
  const water = (depthMeters, timestamp = 1e9) =>
    reading('sea_water_temperature', { depthMeters, timestamp });

  expect(summaryOf([water(0, 1e9 - 72_000), water(1)])).toEqual([water(1)]);
  expect(summaryOf([water(20)])).toEqual([water(20)]);
});

test("a sampling location's has microcystin and the commonest organism", () => {
  const organism = (name, value) =>
    reading(name, { value, configuration: { group_name: 'omics' } });

  expect(
    namesIn([
      reading('secchi_depth'),
      organism('anabaena_abundance', 1),
      organism('diatoms_abundance', 40),
      organism('diatoms_count', 9000),
      reading('microcystin'),
    ]),
  ).toEqual(['microcystin', 'diatoms_abundance', 'secchi_depth']);
});
