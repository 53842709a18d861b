import fc from 'fast-check';
import { readDataFile, type ReadBatch } from '../../readers';
import { surveyFile, type Target } from './survey';

const at = (minute: number) => new Date(Date.UTC(2024, 6, 1, 0, minute)).toISOString();
const WEEK = 7 * 24 * 60;

async function surveyed(lines: string[], target: Target = { taker: 'fixed' }, maxHeld?: number) {
  const read = (take) =>
    readDataFile({ content: `${lines.join('\n')}\n` }, { batchValues: 3 }, take);
  const survey = await surveyFile(read, target, maxHeld);
  const batches: ReadBatch[] = [];

  await read((batch) => {
    survey.amend(batch);
    batches.push(batch);
  });

  const series = batches.flatMap((batch) => batch.series);
  return {
    notes: survey.report.notes,
    lines: series.flatMap((one) => one.lines),
    depths: series.flatMap((one) => one.depthsMeters),
    rejected: batches.flatMap((batch) => batch.rejected),
  };
}

describe('values of one parameter, time and depth', () => {
  it('are rejected if they differ from the first, in any order and however few are held', () => {
    const row = fc.tuple(fc.nat(30), fc.nat(1));

    return fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 12 }), async (rows) => {
        const clashing = rows.flatMap(([time, value], index) =>
          rows.find(([other]) => other === time)![1] === value ? [] : index + 2,
        );
        fc.pre(clashing.length < 5);

        const body = rows.map(([time, value]) => `${at(time * 400)},${value}`);
        const result = await surveyed(['time,Wind Speed (m/s)', ...body], undefined, 2);

        expect(result.rejected.map(({ line }) => line)).toEqual(clashing);
        expect(result.lines).toHaveLength(rows.length - clashing.length);
      }),
      { numRuns: 25 },
    );
  });

  it('are compared in one unit', async () => {
    const rows = ['10,degC', '50,degF', '10,degF'].map(
      (rest) => `${at(0)},air_temperature,${rest}`,
    );

    expect((await surveyed(['time,parameter,value,unit', ...rows])).rejected).toMatchObject([
      { line: 4 },
    ]);
  });

  it('do not count against a site that is left out', async () => {
    const rows = [1, 2, 3, 4, 5, 6].map((value) => `${at(0)},Reef,${value}`);
    const file = ['time,Site,Turbidity (NTU)', `${at(0)},Pier,1`, ...rows];

    await expect(surveyed(file)).rejects.toThrow("5 of the file's 7 values");
    expect((await surveyed(file, { taker: 'fixed', site: 'pier' })).rejected).toEqual([]);
  });
});

describe('a depth in each row', () => {
  const string = (depths: number[]) =>
    [0, 10].flatMap((time) => depths.map((depth) => [time, depth]));
  const inTurn = (every: number, depths: number[]) => depths.map((depth, i) => [i * every, depth]);
  const table = (rows: number[][], marker = '') => [
    `time,Depth (m),Water Temp (C)${marker && ',platform'}`,
    ...rows.map(([time, depth], i) => `${at(time)},${depth},${10 + i}${marker}`),
  ];

  it.each([
    ['a sonde', 'fixed', inTurn(10, [1.96, 2.04, 2.11]), [2, 2, 2]],
    [
      'one visit',
      'samples',
      [
        [0, 0.75],
        [0, 6.3],
      ],
      [0.75, 6],
    ],
    ['a season', 'samples', inTurn(WEEK, [5.8, 6.4, 0.45]), [6, 6, 0.5]],
    [
      'samples, but for two at one level',
      'samples',
      [
        [0, 5.8],
        [0, 6.2],
        [WEEK, 6.1],
      ],
      [5.8, 6.2, 6],
    ],
  ] as const)('is grouped for %s', async (_, taker, rows, depths) => {
    expect(await surveyed(table(rows as number[][]), { taker })).toMatchObject({
      depths,
      notes: [expect.stringContaining('grouped into levels')],
    });
  });

  it.each([
    ['a string', 'fixed', string([0.1, 1.5, 2.85])],
    ['a dense string', 'fixed', string([1.05, 1.1, 3.3])],
    ['a string whose nodes report in turn', 'fixed', inTurn(1, [1.6, 2.1, 1.6, 2.1])],
    ['a string at a sampling location', 'samples', string([1.5, 2.85])],
    ['a glider', 'moving', inTurn(1, [1.96, 2.04])],
    ['a download', 'samples', inTurn(WEEK, [5.8, 5.85]), ',pier'],
  ] as const)('is kept for %s', async (...[, taker, rows, marker = '']) => {
    expect(await surveyed(table(rows, marker), { taker })).toMatchObject({
      depths: rows.map(([, depth]) => depth),
      notes: [],
    });
  });
});
