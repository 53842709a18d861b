import fc from 'fast-check';
import { inMemory } from '../../../infra/netcdf/testing/in-memory';
import type { TestFile } from '../../../infra/netcdf/testing/write';
import { depthAt } from '../depth-grid';
import { readAsciiGrid } from './ascii-grid';
import type { Heights, ImportOptions } from './heights';
import { readNetcdfGrid } from './netcdf-grid';
import { toDepths } from './to-depths';

const size = fc.integer({ min: 2, max: 9 });
const count = (length: number) => Array.from({ length }, (_, at) => at);

/** Cells of 0.1°, counted from the one whose centre is 42° N, 82° W. */
const depthOf = (east: number, north: number) => 1.5 + east + 10 * north;

function expectInPlace(heights: Heights, maxCells: number) {
  const { west, north, stepEast, stepSouth, width, height } = heights.layout;
  const grid = toDepths(heights, { positive: 'down', maxCells });

  expect(width * height).toBeLessThanOrEqual(maxCells);
  for (const at of count(width * height)) {
    const longitude = west + ((at % width) + 0.5) * stepEast;
    const latitude = north - (Math.floor(at / width) + 0.5) * stepSouth;

    expect(depthAt(grid, longitude, latitude)).toBeCloseTo(
      depthOf(10 * (longitude + 82), 10 * (latitude - 42)),
      3,
    );
  }
}

test('an ASCII grid lands in place however it is written, wrapped or thinned', () =>
  fc.assert(
    fc.asyncProperty(
      size,
      size,
      fc.boolean(),
      fc.constantFrom(' ', '\t', '\n'),
      fc.constantFrom('.', ','),
      fc.constantFrom(4, 100),
      async (columns, rows, isCorner, gap, mark, maxCells) => {
        const origin = isCorner
          ? 'XLLCORNER -82.05\nYLLCORNER 41.95'
          : 'xllcenter  278\nyllcenter\t42';
        const body = count(rows)
          .reverse()
          .map((north) =>
            count(columns)
              .map((east) => depthOf(east, north))
              .join(gap),
          );
        const text = `\uFEFFncols ${columns}\nnrows ${rows}\n${origin}\ncellsize 0.1\n\n${body.join(' \n')}\n`;

        expectInPlace(
          await readAsciiGrid(text.replaceAll('.', mark).split('\n'), maxCells),
          maxCells,
        );
      },
    ),
    { numRuns: 40 },
  ));

function netcdfGrid(easts: number[], norths: number[]): TestFile {
  return {
    dimensions: { lon: easts.length, lat: norths.length },
    variables: {
      lon: { dimensions: ['lon'], values: easts.map((east) => -82 + east / 10) },
      lat: { dimensions: ['lat'], values: norths.map((north) => 42 + north / 10) },
      z: {
        dimensions: ['lat', 'lon'],
        values: norths.flatMap((north) => easts.map((east) => depthOf(east, north))),
      },
    },
  };
}

test('a NetCDF grid lands in place whichever way its axes run, also when thinned', () => {
  const axis = fc
    .tuple(size, fc.boolean())
    .map(([length, isBack]) => (isBack ? count(length).reverse() : count(length)));

  return fc.assert(
    fc.asyncProperty(axis, axis, fc.constantFrom(4, 100), async (easts, norths, maxCells) => {
      expectInPlace(
        await readNetcdfGrid(inMemory(netcdfGrid(easts, norths)), { maxCells }),
        maxCells,
      );
    }),
    { numRuns: 40 },
  );
});

test('a NetCDF grid that is uneven or ambiguous is refused', async () => {
  const file = netcdfGrid([0, 1], [0, 1]);
  const read = (one: TestFile, variable?: string) =>
    readNetcdfGrid(inMemory(one), { maxCells: 99, variable });

  file.variables.error = { ...file.variables.z, attributes: { positive: 'UP' } };
  await expect(read(file)).rejects.toThrow('--variable, from z, error');
  expect((await read(file, 'error')).positive).toBe('up');
  await expect(read(netcdfGrid([0, 1, 5], [0, 1]))).rejects.toThrow('lon is not evenly spaced');
});

const HEADER = 'ncols 2\nnrows 2\nxllcorner -82\nyllcorner 42\ncellsize 0.1\n';

async function depthsOf(text: string, options: Partial<ImportOptions>) {
  const heights = await readAsciiGrid(text.split('\n'), 99);

  return [...toDepths(heights, { maxCells: 99, ...options }).depths];
}

test.each<[string, Partial<ImportOptions>, number[]]>([
  ['-5 0\n3 -9999', { positive: 'up' }, [5, NaN, NaN, NaN]],
  ['NODATA_value 255\n5 255\nnan 2', { positive: 'down' }, [5, NaN, NaN, 2]],
  ['170 174\n180 160', { water_level: 174 }, [4, NaN, NaN, 14]],
  ['625 0\n0 0', { positive: 'down', unit: 'ft' }, [190.5, NaN, NaN, NaN]],
])('%j with %j gives its depths', async (body, options, depths) => {
  expect(await depthsOf(HEADER + body, options)).toEqual(depths);
});

test.each<[string, string, Partial<ImportOptions>?]>([
  ['neither NetCDF nor', 'lon,lat,depth\n1,2,3'],
  ['no cellsize', `${HEADER.replace('cellsize 0.1', '')}1 2 3 4`],
  ['after 3 of its 4', `${HEADER}1 2\n3`],
  ['line 8 goes past', `${HEADER}1 2\n3 4\n5`],
  ['line 7 has "x"', `${HEADER}1 2\nx 4`],
  ['not in degrees', `${HEADER.replace('42', '4650000')}1 2 3 4`],
  ['outside the Great Lakes', `${HEADER.replace('-82', '10')}1 2 3 4`],
  ['which way', `${HEADER}1 2 3 4`, {}],
  ['no water', `${HEADER}1 2 3 4`, { positive: 'up' }],
  ['depth of 32767 m', `${HEADER}1 2 3 32767`],
])('a grid is refused with "%s"', (cause, text, options = { positive: 'down' }) =>
  expect(depthsOf(text, options)).rejects.toThrow(cause),
);
