import { PARAMETER_CONFIGURATIONS } from '../../parameters';
import { file, read, refusalOf } from '../testing/read';

const NOON = '2024-06-01T12:00Z';
const table = (names: string, ...rows: string[]) =>
  file(`time;${names}`, ...rows.map((row) => `${NOON};${row}`));
const valuesOf = async (...given: Parameters<typeof read>) =>
  (await read(...given)).readings.map(({ value }) => value);

it.each([
  ['Water Temp (°F)', 'sea_water_temperature', 'fahrenheit', 0],
  ['WTMP', 'sea_water_temperature', 'celsius', 0],
  ['water_temp_5m_degC', 'sea_water_temperature', 'celsius', 5],
  ['Water temperature @ 10 ft, °C', 'sea_water_temperature', 'celsius', 3.048],
  ['Water Temp (0.5 m) (C)', 'sea_water_temperature', 'celsius', 0.5],
  ['AirTC_Avg', 'air_temperature', 'celsius', null],
  ['Wind speed 10m (m s-1)', 'wind_speed', 'meters_per_second', null],
  ['DO (% sat)', 'fractional_saturation_of_oxygen_in_sea_water', 'percent', 0],
  ['DO_mgL', 'mass_concentration_of_oxygen_in_sea_water', 'milligrams_per_liter', 0],
  ['Microcystis (cells/mL)', 'microcystis_count', 'cells_per_milliliter', 0],
])('recognises %s', async (heading, name, unit, depth) => {
  expect((await read(table(heading, '12'))).readings).toMatchObject([{ name, unit, depth }]);
});

it.each([
  ['Water Temp', 'unit'],
  ['sea_water_temperature', 'unit'],
  ['Water Temp (m/s)', 'unit'],
  ['Water Temp F (°C)', 'unit'],
  ['Temp (°C)', 'standard_name'],
  ['Wind speed (max) (kt)', 'standard_name'],
  ['Chla_1', 'standard_name'],
])('does not guess at %s', async (heading, needs) => {
  const { kind, columns } = await refusalOf(table(heading, '12'));

  expect(kind).toBe('nothing-usable');
  expect(columns[1]).toMatchObject({ name: heading, role: 'ignore', needs });
});

it("reads every parameter and unit as Tern's downloads write them", async () => {
  const all = PARAMETER_CONFIGURATIONS.flatMap(({ standard_name, units }) =>
    units.map(({ id }) => ({ name: standard_name, unit: id })),
  );

  for (const { name, unit } of all) {
    const text = table(
      `platform;${name} (${unit});${name} flag;data_kind`,
      "'=1;<1e-7;1;simulated",
    );
    const { readings, report } = await read(text);

    expect(readings).toMatchObject([{ name, unit, value: '<1e-7', site: undefined }]);
    expect(report.simulated).toBe(true);
  }
});

it('takes the rest from a mapping, in any letter case', async () => {
  const mapping = {
    t1: { standard_name: 'sea_water_temperature', unit: 'degF', depth: 3, missing: [9999] },
    'AIR TEMP': { unit: 'C' },
    pH: { role: 'ignore' as const },
  };
  const { readings, report } = await read(table('T1;Air Temp;pH', '60;0;7', '9999;;7'), {
    mapping,
  });

  expect(readings).toMatchObject([
    { unit: 'fahrenheit', depth: 3, value: 60 },
    { name: 'air_temperature', value: 0 },
  ]);
  expect(report).toMatchObject({ rows: 2, values: 2, missing: 2 });
});

it('keeps zero and limits, drops fill values, and rejects only the cell that is no number', async () => {
  const cells = [
    '0',
    '< 0,1',
    "'-0.5",
    '3 NTU',
    '-999',
    '-9999.9',
    'NAN',
    'MM',
    '#N/A',
    '1-2',
    '0x10',
    '3 mg/L',
  ];
  const { readings, rejected, report } = await read(
    table('Turbidity (NTU);pH', ...cells.map((cell) => `${cell};7`)),
  );

  expect(readings.filter(({ unit }) => unit === 'ntu').map(({ value }) => value)).toEqual([
    0,
    '<0.1',
    -0.5,
    3,
  ]);
  expect(report).toMatchObject({ missing: 5, values: 4 + cells.length });
  expect(rejected.map(({ line }) => line)).toEqual([11, 12, 13]);
});

it('settles 1,234 by the other numbers, or asks', async () => {
  const turbidity = (...cells: string[]) => table('Turbidity', ...cells);

  expect(await valuesOf(turbidity('1,234', '0.5'))).toEqual([1234, 0.5]);
  expect(await valuesOf(turbidity('1,234', '0,5', '1.234'))).toEqual([1.234, 0.5, 1234]);
  expect((await valuesOf(turbidity('1.234', ...Array(5000).fill('1'), '0,5')))[0]).toBe(1234);
  expect((await refusalOf(turbidity('1,234'))).needs).toMatchObject([{ option: 'decimalMark' }]);
  expect(await valuesOf(turbidity('1,234'), { decimalMark: 'comma' })).toEqual([1.234]);
});

it('rejects a row whose cells have slipped', async () => {
  const { rejected } = await read(table('pH;Turbidity', '7;1', '7;5;1', '7', '7;2'));

  expect(rejected.map(({ reason }) => reason)).toEqual([
    'it has 4 cells under 3 columns',
    'it has 2 cells under 3 columns',
  ]);
});

it('turns heights into depths, gives a mast none, and asks for the unit of a depth', async () => {
  const { readings } = await read(
    table('z (m);Water Temp (C);Air Temp (C)', '-5;15;', '0;22;', '4;;20'),
  );

  expect(readings.map(({ depth }) => depth)).toEqual([5, 0, null]);
  expect((await refusalOf(table('Depth;pH', '5;7'))).message).toMatch(/"Depth" has no unit/);
  expect(
    (await read(table('Depth;pH', '10;7'), { mapping: { depth: { unit: 'ft' } } })).readings,
  ).toMatchObject([{ depth: 3.048 }]);
});

it('reads positions, qualifiers and a unit for each row', async () => {
  const { readings } = await read(
    table(
      'lat;lon;analyte;qualifier;result;units',
      "41° 45' N;83,5 W;Microcystin;<;0,1;µg/L",
      '0;0;Microcystin;;2;mg/L',
    ),
  );

  expect(readings).toMatchObject([
    { value: '<0.1', unit: 'micrograms_per_liter', latitude: 41.75, longitude: -83.5 },
    { value: 2, unit: 'milligrams_per_liter', latitude: NaN },
  ]);
});

it('never mixes two sensors or two platforms', async () => {
  const { readings, report } = await read(table('Bat (V);Bat (V)', '14;6', ';6'));

  expect(readings).toHaveLength(1);
  expect(report.columns[2]).toMatchObject({ name: 'Bat (V) #2', role: 'ignore' });
  expect((await refusalOf(table('platform;pH', 'a;7', 'b;8'))).message).toMatch(/another platform/);
});
