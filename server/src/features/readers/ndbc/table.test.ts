import fc from 'fast-check';
import { toSeries } from './series';
import { readTable } from './table';

const file = (...lines: string[]) => `${lines.join('\n')}\n`;
const stamp = (time: number) =>
  new Date(time * 1000).toISOString().slice(0, 16).replace(/\D/g, ' ');
const NOON = Date.UTC(2025, 5, 1, 12) / 1000;

/** Each series as 'name depth' and its values. */
function valuesIn(text: string) {
  const series = toSeries(readTable(text));

  return Object.fromEntries(
    series.map((one) => [`${one.standardName} ${one.depthMeters}`, one.values]),
  );
}

const NAMES = ['WDIR', 'WSPD', 'GST', 'WVHT', 'DPD', 'PRES', 'ATMP', 'WTMP', 'PTDY'];
const cell = fc.option(fc.integer({ min: -980, max: 980 }).map((tenths) => tenths / 10));

const anyTable = fc
  .shuffledSubarray(NAMES, { minLength: 1 })
  .chain((names) =>
    fc.record({
      names: fc.constant(names),
      rows: fc.array(
        fc.record({
          time: fc.integer({ min: 0, max: 40_000_000 }).map((minutes) => minutes * 60),
          values: fc.array(cell, { minLength: names.length, maxLength: names.length }),
        }),
      ),
      space: fc.constantFrom(' ', '   ', '\t'),
      end: fc.constantFrom('\n', '\r\n', ' \n\n'),
    }),
  )
  .map(({ names, rows, space, end }) => {
    const lines = rows.map(({ time, values }) =>
      [stamp(time), ...values.map((value) => value ?? 'MM')].join(space),
    );

    return { names, rows, text: [`#YY MM DD hh mm ${names.join(space)}`, ...lines, ''].join(end) };
  });

it('reads back any table, whatever the order of its columns and its spacing', () => {
  fc.assert(
    fc.property(anyTable, ({ names, rows, text }) => {
      const table = readTable(text);

      expect(table.fields.map((field) => field.name)).toEqual(names);
      expect(table).toMatchObject({ rows, problems: [] });
    }),
  );
});

it('never reads a wrong value from a file that is cut short', () => {
  fc.assert(
    fc.property(anyTable, fc.nat(), ({ rows, text }, cut) => {
      let read;
      try {
        read = readTable(text.slice(0, cut % text.length)).rows;
      } catch (error) {
        return expect((error as Error).message).toMatch(/cut short|empty/);
      }

      expect(read).toMatchObject(rows.slice(0, read.length));
    }),
  );
});

it('takes or reports every line, and gives only finite numbers', () => {
  const junk = fc.oneof(
    fc.stringMatching(/^[!-~]{1,6}$/),
    fc.constantFrom('1e9', '0x10', 'NaN', '-', '7'),
  );

  fc.assert(
    fc.property(fc.array(junk, { maxLength: 3 }), (cells) => {
      const { rows, problems } = readTable(
        file(
          '#YY MM DD hh mm WSPD GST',
          '2025 06 01 12 00 1 2',
          `2025 06 01 12 10 ${cells.join(' ')}`,
        ),
      );

      expect(rows.length + problems.length).toBe(2);
      expect(rows.flatMap((row) => row.values).every((v) => v === null || Math.abs(v) < 1e6)).toBe(
        true,
      );
    }),
  );
});

it("knows each column's own code for missing in the archives", () => {
  const text = file(
    '#YY MM DD hh mm WDIR WSPD PRES ATMP',
    '2025 06 01 12 00 99 99.0 999.0 999.0',
    '2025 06 01 12 10 999 0.0 9999.0 0.0',
  );

  expect(valuesIn(text)).toEqual({
    'wind_from_direction null': [99],
    'wind_speed null': [0],
    'air_pressure_at_mean_sea_level null': [999],
    'air_temperature null': [0],
  });
});

it.each([
  ['YY MM DD hh WD BAR', '96 06 01 12', Date.UTC(1996, 5, 1, 12) / 1000],
  ['YYYY MM DD hh WD BAR', '2025 06 01 12', NOON],
  ['YYYY MM DD hh mm WD BAR', '2025 06 01 12 50', NOON + 3000],
  ['#YY MM DD hhmm WDIR PRES', '2025 06 01 1205', NOON + 300],
])('reads the header %s', (header, when, time) => {
  expect(toSeries(readTable(file(header, `${when} 180 1010.5`)))).toMatchObject([
    { standardName: 'wind_from_direction', times: [time], values: [180] },
    { standardName: 'air_pressure_at_mean_sea_level', times: [time], values: [1010.5] },
  ]);
});

it.each([
  '2025 02 30 12 00',
  '2025 13 01 12 00',
  '2025 06 01 24 00',
  '2025 06 01 12 60',
  '25 06 01 12 00',
  '2025 06 MM 12 00',
])('refuses the time %s', (when) => {
  expect(() => readTable(file('#YY MM DD hh mm WSPD', `${when} 1.0`))).toThrow(
    `line 2: "${when}" is not a time`,
  );
});

it('leaves out a column that is unknown or in another unit, and says so', () => {
  const text = file(
    '#YY MM DD hh mm WSPD GST FOG',
    '#yr mo dy hr mn kts m/s -',
    '2025 06 01 12 00 10 6 1',
  );

  expect(valuesIn(text)).toEqual({ 'wind_speed_of_gust null': [6] });
  expect(readTable(text).problems).toEqual([
    'WSPD is in "kts", not m/s',
    'the column "FOG" is not known',
  ]);
});

it('refuses what is not a table', () => {
  expect(() => readTable('')).toThrow('empty');
  expect(() => readTable('Back soon\n')).toThrow('line 1 is not a header');
  expect(() => readTable('#YY MM DD hh WSPD WSPD\n')).toThrow('"WSPD" twice');
});

it('reads compass points, and the wave files’ own codes for missing', () => {
  const text = file(
    '#YY MM DD hh mm SwH SwD WWD STEEPNESS',
    '2025 06 01 12 00 -99 N/A NNW AVERAGE',
  );

  expect(valuesIn(text)).toEqual({ 'sea_surface_wind_wave_from_direction null': [337.5] });
});

it("reads a profiler's short rows, and gives still water no direction", () => {
  const text = file(
    '#YY MM DD hh mm DEP01 DIR01 SPD01 DEP02 DIR02 SPD02 DEP03 DIR03 SPD03',
    '2025 06 01 12 00 2 360 12 6 0 0',
    '2025 06 01 11 00 2 90 8 MM 45 3',
  );

  expect(valuesIn(text)).toEqual({
    'sea_water_velocity_to_direction 2': [360, 90],
    'sea_water_speed 2': [12, 8],
    'sea_water_speed 6': [0],
  });
});
