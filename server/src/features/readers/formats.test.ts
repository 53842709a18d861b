import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { FileRefusal } from './refusal';
import { file, read, refusalOf } from './testing/read';
import { workbook } from './testing/workbook';

type Rows = { time: number; water: number | null; wind: number }[];

const UTC = { timeZone: 'UTC' };
const RUNS = { numRuns: 40 };
const iso = (time: number) => new Date(time * 1000).toISOString();
const hundredths = (min: number) => fc.integer({ min, max: 4000 }).map((whole) => whole / 100);

const anyRows: fc.Arbitrary<Rows> = fc.array(
  fc.record({
    time: fc.integer({ min: 16_000_000, max: 29_000_000 }).map((minutes) => minutes * 60),
    water: fc.option(hundredths(-200)),
    wind: hundredths(0),
  }),
  { minLength: 1, maxLength: 8 },
);

function expected(rows: Rows) {
  return rows
    .flatMap(({ time, water, wind }) => [
      ...(water === null
        ? []
        : [`${iso(time).slice(0, 16)} sea_water_temperature ${water} celsius`]),
      `${iso(time).slice(0, 16)} wind_speed ${wind} meters_per_second`,
    ])
    .sort();
}

async function found(content: string | Uint8Array, options = {}) {
  const { readings, rejected } = await read(content, { ...UTC, batchValues: 5, ...options });

  expect(rejected).toEqual([]);
  return readings.map(({ time, name, value, unit }) => `${time} ${name} ${value} ${unit}`).sort();
}

const WRITERS: Record<string, (rows: Rows) => string | Uint8Array> = {
  'ERDDAP csv': (rows) =>
    file(
      'time,sea_water_temperature,wind_speed',
      'UTC,degree_C,m s-1',
      ...rows.map((row) => `${iso(row.time)},${row.water ?? NaN},${row.wind}`),
    ),
  'ERDDAP json': (rows) =>
    JSON.stringify({
      table: {
        columnNames: ['time', 'sea_surface_temperature', 'wind_speed'],
        columnUnits: ['UTC', 'celsius', 'm/s'],
        rows: rows.map((row) => [iso(row.time), row.water, row.wind]),
      },
    }),
  'a long table': (rows) =>
    file(
      'timestamp,parameter,value,unit',
      ...rows.flatMap((row) => [
        `${row.time},Water Temp,${row.water ?? ''},°C`,
        `${row.time},wind_speed,${row.wind},m/s`,
      ]),
    ),
  TOA5: (rows) =>
    file(
      '"TOA5","Pier","CR6","1","CR6.Std.11","CPU:pier.CR6","2","Table1"',
      '"TIMESTAMP","RECORD","wtr_1","WS_ms_Avg"',
      '"TS","RN","Deg C","meters/second"',
      '"","","Smp","Avg"',
      ...rows.map(
        (row, at) =>
          `"${iso(row.time).slice(0, 19).replace('T', ' ')}",${at},${row.water ?? '"NAN"'},${row.wind}`,
      ),
    ),
  NDBC: (rows) =>
    file(
      '#YY  MM DD hh mm WTMP WSPD',
      '#yr  mo dy hr mn degC m/s',
      ...rows.map(
        (row) =>
          `${iso(row.time).slice(0, 16).replace(/\D/g, ' ')} ${row.water ?? '999.0'} ${row.wind.toFixed(2)}`,
      ),
    ),
  xlsx: (rows) =>
    workbook({
      Notes: [['Calibrated in May']],
      Data: [
        ['Time', 'Water Temp (°C)', 'Wind speed (m/s)'],
        ...rows.map((row) => [
          [row.time / 86_400 + 25_569, 'dateTime'] as [number, 'dateTime'],
          row.water,
          row.wind,
        ]),
      ],
    }),
};

describe.each(Object.entries(WRITERS))('%s', (name, write) => {
  it('reads back any table, gzipped or not', () =>
    fc.assert(
      fc.asyncProperty(anyRows, fc.boolean(), async (rows, isGzipped) => {
        expect(await found(isGzipped ? gzipSync(write(rows)) : write(rows))).toEqual(
          expected(rows),
        );
      }),
      RUNS,
    ));

  it('never gives a wrong value from a cut file without saying so', () =>
    fc.assert(
      fc.asyncProperty(anyRows, fc.nat(), async (rows, cut) => {
        const bytes = Buffer.from(write(rows));
        const outcome = await read(bytes.subarray(0, cut % bytes.length), UTC).catch(
          (error) => error,
        );

        if (outcome instanceof FileRefusal) return;

        const { readings, report }: Awaited<ReturnType<typeof read>> = outcome;
        const wrong = readings.filter(
          (one) => !expected(rows).includes(`${one.time} ${one.name} ${one.value} ${one.unit}`),
        );

        expect(name).not.toMatch(/json|xlsx/);
        for (const { line } of wrong)
          expect(report.notes.join()).toContain(`Line ${line} ends the file`);
      }),
      RUNS,
    ));

  it('reads or refuses a damaged file, and never crashes', () =>
    fc.assert(
      fc.asyncProperty(
        anyRows,
        fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1 }),
        async (rows, changes) => {
          const bytes = Buffer.from(write(rows));

          for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
          await read(bytes, UTC).then(
            ({ readings }) =>
              expect(readings.filter(({ value }) => !/^[<>]?-?\d/.test(String(value)))).toEqual([]),
            (error) => expect(error).toBeInstanceOf(FileRefusal),
          );
        },
      ),
      RUNS,
    ));
});

it('reads a CSV file the same however it was saved', () =>
  fc.assert(
    fc.asyncProperty(
      anyRows,
      fc.record({
        delimiter: fc.constantFrom(',', ';', '\t'),
        mark: fc.constantFrom('.', ','),
        end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
        encoding: fc.constantFrom('utf8', 'utf16-le', 'utf16-be', 'windows-1252'),
        addBOM: fc.boolean(),
        titles: fc.subarray(['North Pier, summer', 'Exported: 2024-09-01', '']),
        isUpper: fc.boolean(),
        isSplit: fc.boolean(),
      }),
      async (rows, { delimiter, mark, end, encoding, addBOM, titles, isUpper, isSplit }) => {
        const table = [
          [...(isSplit ? ['Date', 'Time'] : ['Date/Time']), 'Water Temp (°C)', 'Wind speed [m/s]'],
          ...rows.map(({ time, water, wind }) => {
            const stamp = [iso(time).slice(0, 10), iso(time).slice(11, 16)];

            return [
              ...(isSplit ? stamp : [stamp.join(' ')]),
              ...[water, wind].map((one) => String(one ?? '').replace('.', mark)),
            ];
          }),
        ];
        const lines = table.map((cells) =>
          cells.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter),
        );
        const text = [...titles, ...lines, ''].join(end);

        expect(
          await found(iconv.encode(isUpper ? text.toUpperCase() : text, encoding, { addBOM })),
        ).toEqual(expected(rows));
      },
    ),
    { numRuns: 150 },
  ));

it('keeps characters, quoted cells and line numbers whole across chunks, in bounded batches', async () => {
  const rows = Array.from({ length: 6000 }, (_, at) => `${1.7e9 + at},Île ☂,"a\r\nb",${at}`);
  const { readings, report, batches } = await read(
    ['time,site,notes,Turbidity (NTU)', ...rows, ''].join('\r\n'),
    { batchValues: 1000 },
  );

  expect(report.sites).toMatchObject([{ name: 'Île ☂', rows: 6000 }]);
  expect(readings.filter(({ line, value }) => line !== 2 + 2 * Number(value))).toEqual([]);
  expect(batches.map(({ series }) => series[0]?.times.length)).toEqual(Array(6).fill(1000));
});

it("follows a workbook's date system, times of day and percentages", async () => {
  const sheet = workbook(
    {
      Data: [
        ['Date', 'Time', 'RH (%)'],
        [
          [43_982, 'date'],
          [0.4375, 'clock'],
          [0.57, 'percent'],
        ],
        [[43_983, 'date'], null, 60],
      ],
    },
    true,
  );

  expect((await read(sheet, UTC)).readings).toMatchObject([
    { time: '2024-06-01T10:30', value: 57 },
    { time: '2024-06-02', value: 60 },
  ]);
});

it('asks which of two sheets to read', async () => {
  const rows = (value: number) => [
    ['Date', 'pH'],
    ['2024-06-01', value],
  ];
  const book = workbook({ North: rows(7), South: rows(8) });

  expect((await refusalOf(book)).needs).toMatchObject([
    { option: 'sheet', choices: ['North', 'South'] },
  ]);
  expect((await read(book, { sheet: 'south' })).readings).toMatchObject([{ value: 8 }]);
});

it("reads NDBC's archives of every age when they are joined, or saved from a spreadsheet", async () => {
  const joined = file(
    'YY MM DD hh WD BAR',
    '97 06 01 12 99 9999.0',
    'YYYY MM DD hh mm BAR WD',
    '2005 06 01 12 30 999.0 999',
  );

  for (const text of [joined, joined.replaceAll(' ', ';').replaceAll('.', ',')]) {
    expect((await read(text)).readings).toMatchObject([
      { time: '1997-06-01T12:00', name: 'wind_from_direction', value: 99 },
      { time: '2005-06-01T12:30', value: 999, unit: 'hpa' },
    ]);
  }
});

const GOOD = file('time,pH,Turbidity', '2024-06-01T12:00Z,7.5,3');
const filler = () => Buffer.alloc(20_000_000, '\n');

it.each<[string, () => string | Uint8Array, string, RegExp]>([
  ['nothing', () => ' \n', 'unreadable', /empty/],
  ['binary data', () => Buffer.from([1, 2, 3, 0, 200]), 'unreadable', /binary/],
  ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'unreadable', /old Excel/],
  ['a web page', () => '<!doctype html><p>Sign in', 'unreadable', /web page/],
  ['other JSON', () => '[{"time": 1}]', 'unreadable', /not ERDDAP's/],
  ['a cut gzip file', () => gzipSync(GOOD).subarray(0, -5), 'unreadable', /cut short/],
  ['a cut row', () => `${GOOD}2024-06-01T13:00Z,7`, 'unreadable', /cut short in line 3/],
  ['an open quote', () => `${GOOD}"2024-06`, 'unreadable', /line 3/],
  ['a broken download', () => `${GOOD}ERROR: this file is incomplete\n`, 'unreadable', /broke off/],
  ['a second table', () => `${GOOD}time,Turbidity,pH\n`, 'unreadable', /Line 3 starts another/],
  ['an endless line', () => 'a'.repeat(1_100_000), 'unreadable', /million characters/],
  [
    'a gzip bomb',
    () => gzipSync(Buffer.alloc(20_000_000, `${' '.repeat(5000)}\n`)),
    'too-large',
    /200 times/,
  ],
  [
    'a zip bomb',
    () => zipSync({ 'xl/workbook.xml': filler() }, { level: 1 }),
    'too-large',
    /200 times/,
  ],
  [
    'a zip of something else',
    () => zipSync({ 'a.csv': Buffer.from(GOOD) }),
    'unreadable',
    /no xlsx/,
  ],
  ['names alone', () => 'time,pH\n', 'nothing-usable', /no readings/],
  ['numbers alone', () => '2024-06-01,7.5\n', 'nothing-usable', /no row of column names/],
])('refuses %s', async (_, make, kind, message) => {
  expect(await refusalOf(make())).toMatchObject({ kind, message: expect.stringMatching(message) });
});

it('refuses a file that unpacks past the limit', async () => {
  const packed = gzipSync(GOOD + '\n'.repeat(5000));

  expect((await refusalOf(packed, { maxUnpackedBytes: 1000 })).kind).toBe('too-large');
});
