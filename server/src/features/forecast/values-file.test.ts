import fc from 'fast-check';
import { emptyField, fromCell, readBetween } from '../../infra/raster/grid';
import { packValues, readValues } from './values-file';

const grid = { west: -9e6, north: 5e6, step: 700, width: 70, height: 40 };

/** Land in the north-east, and in scattered cells. */
const temp = emptyField(grid).map((_, at) =>
  at % 11 === 0 || (at % grid.width > 30 && at < 34 * grid.width)
    ? NaN
    : ((at * 37) % 4000) / 100 - 2,
);
const file = packValues(grid, { temp });

test('a look-up is the bilinear reading of the wet cells, across every seam of the file', () => {
  const place = (cells: number) => fc.nat(cells * 4).map((quarters) => quarters / 4 + 0.01);

  return fc.assert(
    fc.asyncProperty(place(grid.width + 2), place(grid.height + 2), async (column, row) => {
      const expected = readBetween(temp, grid, [column, row]);
      const values = await readValues(
        async ({ start, bytes }) => file.subarray(start, start + bytes),
        grid,
        fromCell(grid, [column, row]),
      );

      expect(values).toEqual(Number.isNaN(expected) ? {} : { temp: expect.closeTo(expected, 3) });
    }),
    { numRuns: 300 },
  );
});
