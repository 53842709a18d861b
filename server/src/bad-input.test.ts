import { readAsciiGrid } from './features/bathymetry/readers/ascii-grid';
import { readDds } from './features/feeds/glofs/opendap-text';
import { read, refusalOf } from './features/readers/testing/read';
import { workbook } from './features/readers/testing/workbook';

// The kinds of fault that `npm run fuzz` looks for, each with the places where it was found.

const jsonTable = (rows: string) =>
  `{"table":{"columnNames":["time","wind_speed"],"columnUnits":["UTC","m/s"],"rows":[["2024-07-01T00:00Z",4],${rows}]}}`;

describe('a long run of one character, on which a pattern that backtracks would never end', () => {
  const run = (character: string) => character.repeat(800_000);

  it('is refused in an ASCII grid', () =>
    expect(readAsciiGrid([`ncols ${run('2')}!`], 100)).rejects.toThrow('in place of a number'));

  it('is refused between the rows of a JSON table', async () => {
    expect((await refusalOf(jsonTable(`${run(' ')}!`))).message).toContain('damaged');
  });

  it("is passed over in a workbook's number format", async () => {
    const rows = [
      ['time', 'Wind speed (m/s)'],
      ['2024-07-01T00:00Z', 4],
    ];
    const file = workbook({ rows }, false, (xml) => xml.replace('d/m/yy', run('[')));

    expect((await read(file)).readings).toHaveLength(1);
  });

  it('is no size in an OPeNDAP description', () => {
    expect(readDds(`Dataset { Int32 a[${run('2')}x = 3]; } b;`)).toMatchObject([{ shape: [3] }]);
  });
});

test.each(['{"toString":1}', '{"valueOf":1,"toString":1}', '{}'])(
  'the object %s in a cell is rejected with its line, and the other cells are read',
  async (cell) => {
    const { readings, rejected } = await read(jsonTable(`["2024-07-01T01:00Z",${cell}]`));

    expect(readings).toHaveLength(1);
    expect(rejected).toMatchObject([{ line: 1, reason: expect.stringContaining('not a number') }]);
  },
);
