import { summaryOf } from './sheet-summary';

function reading(standard_name: string, fields = {}) {
  return {
    parameter: { standard_name },
    configuration: {},
    qartod: 1,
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
