import fc from 'fast-check';
import { HttpProblem } from '../../../infra/errors';
import { TIME_UNITS, type Cell, type Column, type Table } from '../tables/table';
import { runQuery } from './run';
import { parseTime } from './times';

const NOW = Date.UTC(2024, 2, 31, 12) / 1000;
const DAY = 86_400;
const BELOW = { qualifier: '<', value: 0.1 } as const;

const COLUMNS: Column[] = [
  { name: 'time', type: 'double', attributes: { units: TIME_UNITS } },
  { name: 'depth', type: 'double', attributes: {} },
  { name: 'toxin', type: 'double', attributes: {} },
  { name: 'name', type: 'String', attributes: {}, isConstant: true },
];
const NAME = 'A & "B"';
const BATCHES: Cell[][][] = [
  [
    [NOW - 2 * DAY, 1, 3, NAME],
    [NOW - 2 * DAY, 5, BELOW, NAME],
  ],
  [[NOW - DAY, 1, 0.1, NAME]],
  [[NOW, 5, null, NAME]],
];

const table: Table = {
  id: 'test',
  columns: COLUMNS,
  async *scan({ columns }) {
    for (const rows of BATCHES) {
      yield rows.map((row) => columns.map((column) => row[COLUMNS.indexOf(column)] ?? null));
    }
  },
};

async function run(query: string, maxValues = 100) {
  const rows: Cell[][] = [];

  for await (const batch of (await runQuery(table, query, { nowSeconds: NOW, maxValues }))
    .batches) {
    rows.push(...batch);
  }
  return rows;
}

test.each<[string, Cell[]]>([
  ['', BATCHES.flat(2)],
  ['toxin&time>=now-1day', [0.1, null]],
  ['toxin&time>now-1day', [null]],
  ['toxin&time<min(time)+1day', [3, BELOW]],
  ['toxin&time=max(time)-24hours', [0.1]],
  ['toxin&depth=max(depth)', [BELOW, null]],
  ['toxin&toxin<0.5', [BELOW, 0.1]],
  ['toxin&toxin<0.1', [BELOW]],
  ['toxin&toxin>=0.1', [3, 0.1]],
  ['toxin&toxin=0.1', [0.1]],
  ['toxin&toxin=NaN', [null]],
  ['toxin&toxin!=NaN&depth!=1', [BELOW]],
  ['depth&name="A & \\"B\\""&distinct()', [1, 5]],
  ['depth&name!="A & \\"B\\""', []],
  ['name&distinct()', [NAME]],
  ['toxin&orderBy("toxin")', [BELOW, 0.1, 3, null]],
  ['depth&orderByDescending("depth")&.draw=lines', [5, 5, 1, 1]],
  ['depth,toxin&orderByMax("depth,toxin")', [1, 3, 5, BELOW]],
  ['toxin&orderByMinMax("toxin")&units("UDUNITS")', [BELOW, 3]],
  ['time,depth&orderByMin("time")', [NOW - 2 * DAY, 1]],
])('answers %s, raw or encoded', async (query, cells) => {
  const spellings = [query, encodeURI(query), encodeURIComponent(query).replaceAll('%20', '+')];

  for (const spelling of spellings) expect((await run(spelling)).flat()).toEqual(cells);
});

test('sorts by time with no limit, and by anything else up to one', async () => {
  expect(await run('name,time&distinct()&orderBy("name,time")', 1)).toHaveLength(3);
  await expect(run('depth,time&orderBy("depth")', 4)).rejects.toMatchObject({ status: 413 });
});

test.each([
  ['salinity', 'Unrecognized variable="salinity".'],
  ['time&salinity>1', 'Unrecognized constraint variable="salinity".'],
  ['time,time', 'listed twice'],
  ['time>1', "must be preceded by '&'"],
  ['time&depth', 'No operator found'],
  ['time&depth>deep', 'expected a number'],
  ['time&depth>', 'expected a number'],
  ['time&time>2024-02-30', 'expected a time'],
  ['time&name=A', 'surrounded by double quotes'],
  ['time&name="A', 'closing doublequote'],
  ['time&name=~"A.*"', 'not supported'],
  ['time&orderByMean("time")', 'not supported'],
  ['time&orderBy("depth")', "isn't in the results"],
  ['time&%E0%A4', 'percent-encoded'],
])('refuses %s', async (query, cause) => {
  await expect(run(query)).rejects.toMatchObject({
    status: 400,
    detail: expect.stringContaining(cause),
  });
});

test.each([
  ['2024-07-01T16:00:00Z', '2024-07-01T16:00:00.000Z'],
  ['2024-07-01T11:00-05:00', '2024-07-01T16:00:00.000Z'],
  ['2024-07-01T18:00:00 02:00', '2024-07-01T16:00:00.000Z'],
  ['2024-07-01 16:00:00.5', '2024-07-01T16:00:00.500Z'],
  ['2024-7-1', '2024-07-01T00:00:00.000Z'],
  ['2024-07', '2024-07-01T00:00:00.000Z'],
  ['1719849600.0', '2024-07-01T16:00:00.000Z'],
  ['1.7198496E 9', '2024-07-01T16:00:00.000Z'],
  ['now 90minutes', '2024-03-31T13:30:00.000Z'],
  ['now-1month', '2024-02-29T12:00:00.000Z'],
])('reads the time %s', (text, iso) => {
  expect(new Date(parseTime(text, NOW)! * 1000).toISOString()).toBe(iso);
});

test('answers or clearly refuses any query', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...'time depth name , & = >= != " \\ ( ) % - + now NaN 1e999 2024-07'.split(' '),
    ),
    fc.constantFrom('&time>', 'max(time)', '9999999999years', '&distinct()', '&orderBy("'),
    fc.string({ maxLength: 3 }),
  );

  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
      const outcome = await run(pieces.join('')).catch((error: unknown) => error);

      expect(Array.isArray(outcome) || outcome instanceof HttpProblem).toBe(true);
    }),
    { numRuns: 500 },
  );
});
