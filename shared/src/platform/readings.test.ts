import {
  buildReadings,
  espHeading,
  groupByDepth,
  leadOf,
  withoutRepeatedDirections,
} from '@tern/shared/scene';
import { pickSeries, unbrokenRuns } from './series';

const plain = { id: 'plain', symbol: '', scale: 1, offset: 0 };
const kind = (standard_name, en, more = {}) => ({
  standard_name,
  display_name: { en },
  canonical_unit_id: 'plain',
  preferred_metric_unit_id: 'plain',
  units: [plain],
  ...more,
});
const configurations = [
  kind('microcystin', 'Microcystin'),
  kind('sea_water_temperature', 'Water temperature'),
  kind('dew_point_temperature', 'Dew point'),
  kind('wind_speed', 'Wind speed', { direction_standard_name: 'wind_from_direction' }),
  kind('wind_from_direction', 'Wind direction', { sense: 'from' }),
];

function buildWith(choices, ...rows) {
  const parameters = rows.map(([standard_name, depth], parameter_id) => ({
    parameter_id,
    standard_name,
    depth,
  }));
  const latest = rows.map(([, , observation], parameter_id) => ({
    parameter_id,
    observations: [{ timestamp: 1e9, value: 0, qartod: 1, ...observation }],
  }));

  return buildReadings(
    { parameters, configurations, latest },
    { system: 'metric', temperature: 'celsius', parameters: choices },
  );
}

const build = (...rows) => buildWith([], ...rows);

test('pinned readings come first, by depth, and the depths keep their order', () => {
  const readings = buildWith(
    [
      { name: 'sea_water_temperature', pinned: true },
      { name: 'wind_speed', pinned: false },
    ],
    ['wind_speed', null],
    ['sea_water_temperature', 20],
    ['sea_water_temperature', 1],
  );

  expect(readings.map(({ depthMeters }) => depthMeters)).toEqual([1, 20, null]);
  expect(groupByDepth(readings).map(([depth]) => depth)).toEqual([0, 1, 20]);
});

test('readings stand by depth, with what people look for first, and zeros are kept', () => {
  const readings = build(
    ['sea_water_temperature', 20],
    ['dew_point_temperature', null],
    ['sea_water_temperature', 1],
    ['wind_speed', null],
    ['sea_water_temperature', 0],
  );

  expect(
    groupByDepth(readings).map(([depth, group]) => [depth, group.map(({ name }) => name)]),
  ).toEqual([
    [0, ['Water temperature', 'Wind speed', 'Dew point']],
    [1, ['Water temperature']],
    [20, ['Water temperature']],
  ]);
});

test.each([
  ['north, at 0°', {}, { degrees: 0, sense: 'from' }],
  ['one that failed', { qartod: 4 }, undefined],
  ['one from hours before', { timestamp: 1e9 - 7200 }, undefined],
])('a speed takes the bearing measured with it: %s', (_, direction, bearing) => {
  const [speed] = build(['wind_speed', null], ['wind_from_direction', null, direction]);

  expect(speed.bearing).toEqual(bearing);
});

test("a line breaks at gaps and at failed readings, but not at another parameter's times", () => {
  const reply = [
    {
      timestamps: [1, 2, 3, 50, 51, 52],
      parameter_obs: {
        values: { 7: [0, null, 2, 3, 99, 5] },
        qartod: { 7: [1, null, 3, 1, 4, 1] },
      },
      gaps: { 7: [[3, 50]] },
    },
  ];

  expect(unbrokenRuns(pickSeries(reply, 7)).map((run) => run.map(({ value }) => value))).toEqual([
    [0, 2],
    [3],
    [5],
  ]);
  expect(pickSeries(reply, 8).points).toEqual([]);
});

test.each([
  ['the shallowest', {}, {}, 0],
  ['a fresh one over an old one above it', { timestamp: 1e9 - 72_000 }, {}, 1],
  ['an old one at the surface over a deep one', { timestamp: 1e9 - 72_000 }, { qartod: 4 }, 0],
  ['a deep one when the rest failed', { qartod: 4 }, { qartod: 4 }, 10],
])('the reading that stands for the water is %s', (_, top, next, depth) => {
  const water = 'sea_water_temperature';

  expect(leadOf(build([water, 10], [water, 1, next], [water, 0, top])).depthMeters).toBe(depth);
});

test.each([
  ['measured with its speed', {}, 1],
  ['suspect', { qartod: 3 }, 2],
  ['failed', { qartod: 4 }, 2],
  ['from hours before', { timestamp: 1e9 - 7200 }, 2],
])('a direction has its own tile only if it says more: %s', (_, direction, count) => {
  const readings = build(['wind_speed', null], ['wind_from_direction', null, direction]);

  expect(withoutRepeatedDirections(readings)).toHaveLength(count);
});

test.each([
  [[1], ['SHALLOW']],
  [[6], ['DEEP']],
  [
    [1, 2],
    ['SHALLOW', 'DEEP'],
  ],
  [
    [1, 4, 8],
    ['SHALLOW', undefined, 'DEEP'],
  ],
])('the intakes of an ESP at %j m are named', (depths, names) => {
  const readings = build(...depths.map((depth) => ['microcystin', depth]));

  expect(depths.map((depth) => espHeading(readings, depth))).toEqual(names);
});
