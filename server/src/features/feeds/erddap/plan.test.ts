import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { readInfo } from './info';
import { planDataset } from './plan';
import { readRows } from './rows';
import { readFailure } from './server';
import { COORDINATES, infoTable } from './testing/stand-in';

const WATER = { standard_name: 'sea_water_temperature', units: 'K' };

const planOf = (variables: object, choices = {}) =>
  planDataset(
    readInfo(infoTable({ global: {}, variables: { ...COORDINATES, ...variables } })),
    choices,
    false,
  );

function read(variables: object, rows: unknown[][], columnUnits?: string[]) {
  const timed = rows.map((row, index) => [`2026-07-01T0${index}:00:00Z`, ...row]);
  const table = { columnNames: ['time', ...Object.keys(variables)], columnUnits, rows: timed };

  return readRows(table, planOf(variables), 'moored_buoy');
}

it("reads a thermistor string whose nodes each have a depth variable, less the provider's failures", () => {
  const variables = {
    t_1: WATER,
    t_1_depth: { units: 'ft' },
    t_1_aggregate_test: {},
    t_2: { ...WATER, sensor_depth: '12' },
    sst: { standard_name: 'sea_surface_temperature', units: 'degF', missing_value: '99, 0.5' },
  };
  const { series } = read(variables, [
    [290, 10, 1, 280, 99],
    [350, 10, 4, null, 0],
  ]);

  expect(series).toMatchObject([
    { values: [290], depthsMeters: [3.048] },
    { values: [280], depthMeters: 12 },
    { values: [0], depthMeters: 0, unit: 'fahrenheit', standardName: 'sea_water_temperature' },
  ]);
});

it.each([
  [{ t: { units: 'K' } }, 'no standard name'],
  [{ t: { standard_name: 'sea_water_temperature' } }, 'no unit'],
  [{ t: { ...WATER, units: 'm' } }, 'measures length'],
  [{ t: WATER, u: WATER }, 'u is also sea_water_temperature'],
  [{ t: WATER, z: { units: 'm' } }, 'the attribute positive'],
  [
    { t: { standard_name: 'sea_surface_wave_to_direction', units: 'degree' } },
    'not in the catalog',
  ],
])('does not guess at %j', (variables, reason) => {
  expect(planOf(variables).variables.find(({ name }) => name === 't')).toMatchObject({
    role: 'unused',
    reason: expect.stringContaining(reason),
  });
});

it("takes a site admin's word over the dataset's", () => {
  const choices = {
    t: { depth: 2 },
    u: { standard_name: 'sea_water_temperature', unit: '°C', depth: 8 },
  };

  expect(planOf({ t: WATER, u: {} }, choices).measured).toMatchObject([
    { depth: 2, unit: 'kelvin' },
    { depth: 8, unit: 'celsius' },
  ]);
});

it('stores no value without its depth, at a depth that wanders, or in a unit that has changed', () => {
  const variables = { depth: { units: 'm' }, t: WATER };

  expect(read(variables, [[null, 290]])).toMatchObject({
    series: [],
    problems: ['values of t without a depth'],
  });
  expect(
    read(variables, [
      [2.01, 290],
      [2.04, 290],
      [1.97, 290],
    ]).problems[0],
  ).toContain('wanders');
  expect(() => read(variables, [[2, 17]], ['UTC', 'm', 'degree_C'])).toThrow('came in degree_C');
});

const FOLDER = resolve('../shared/data/erddap');
const recording = (name: string) => readFileSync(resolve(FOLDER, name), 'utf8');

(existsSync(FOLDER) ? describe : describe.skip)('on recorded replies', () => {
  it("reads NDBC's dataset by its standard names, and leaves out the two that clash", () => {
    const plan = planDataset(
      readInfo(JSON.parse(recording('info_cwwcNDBCMet.json')).table),
      {},
      false,
    );

    expect(plan.station?.name).toBe('station');
    expect(plan.measured.map(({ variable, unit }) => `${variable.name} ${unit}`)).toEqual([
      'wd degree',
      'wspd meters_per_second',
      'gst meters_per_second',
      'wvht meters',
      'bar hpa',
      'atmp celsius',
      'wtmp celsius',
      'dewp celsius',
      'vis kilometers',
    ]);
  });

  it("reads a buoy's rows", () => {
    const { table } = JSON.parse(recording('M01_met_all.json'));
    const { series, problems } = readRows(
      table,
      planOf({ air_temperature: { units: 'celsius' } }),
      'moored_buoy',
    );

    expect([series[0].times[0], series[0].values[0], problems]).toEqual([
      Date.parse('2021-03-01T15:30Z') / 1000,
      6.254,
      [],
    ]);
  });

  it.each([
    ['error_404_no_matching_results.txt', true, 'no matching stations'],
    ['error_500_no_rows_old_server.html', true, 'nRows = 0'],
    ['error_404_unknown_dataset.html', false, 'unknown datasetID'],
    [
      'error_400_unrecognized_variable.txt',
      false,
      'variable="sea_surface_wave_significant_period"',
    ],
  ])('understands %s', (name, isEmpty, message) => {
    expect(readFailure(0, recording(name))).toEqual({
      isEmpty,
      message: expect.stringContaining(message),
    });
  });
});

it('stores only finite numbers at real times, whatever the cells hold', () => {
  const plan = planOf({ depth: { units: 'm' }, t: WATER });
  const time = fc.oneof(
    fc.constantFrom('2026-07-01T00:00:00Z', '2026-13-01T00:00:00Z'),
    fc.jsonValue(),
  );
  const cell = fc.oneof(fc.integer(), fc.jsonValue());

  fc.assert(
    fc.property(fc.array(fc.tuple(time, cell, cell)), (rows) => {
      const { series } = readRows({ columnNames: ['time', 'depth', 't'], rows }, plan, 'glider');
      const good = rows.filter(
        ([at, ...cells]) => at === '2026-07-01T00:00:00Z' && cells.every(Number.isFinite),
      );

      expect(series[0]?.values ?? []).toEqual(good.map(([, , value]) => value));
    }),
    { seed: 1 },
  );
});
