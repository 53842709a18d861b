import { promisify } from 'node:util';
import { deflateRawSync, inflateRaw } from 'node:zlib';
import { readBetween, toCell, type Field, type Grid } from '../../infra/raster/grid';
import type { Point } from '../../infra/raster/mercator';
import { VARIABLES, type ByVariable, type Variable } from './run';

/*
 * A frame's values on the full grid, laid out so that one position costs two small reads. The file
 * starts with where each block begins, and where the last ends. A block holds each variable as
 * 16-bit steps from cell to cell, deflated. It repeats its neighbours' first row and column, so
 * that it has all four cells around any position. A block on land is empty.
 */
export const VALUES_FILE = 'values.bin';

const BLOCK = 32;
const SIDE = BLOCK + 1;
const CELLS = SIDE * SIDE;
const NO_VALUE = -32_768;
const STEPS_PER_UNIT: Record<Variable, number> = {
  temp: 100,
  u: 1000,
  v: 1000,
  windU: 100,
  windV: 100,
};

function packBlock(grid: Grid, fields: ByVariable<Field>, left: number, top: number): Buffer {
  const steps = new Int16Array(VARIABLES.length * CELLS);
  let [at, previous, hasWater] = [0, 0, false];

  for (const name of VARIABLES) {
    const [field, scale] = [fields[name], STEPS_PER_UNIT[name]];

    for (let row = top; row < top + SIDE; row++) {
      for (let column = left; column < left + SIDE; column++) {
        const isInside = column < grid.width && row < grid.height;
        const value = isInside ? (field?.[row * grid.width + column] ?? NaN) : NaN;
        const stored = Number.isNaN(value) ? NO_VALUE : Math.round(value * scale);

        hasWater ||= stored !== NO_VALUE;
        steps[at++] = stored - previous;
        previous = stored;
      }
    }
  }

  return hasWater ? deflateRawSync(steps, { level: 4 }) : Buffer.alloc(0);
}

export function packValues(grid: Grid, fields: ByVariable<Field>): Buffer {
  const blocks: Buffer[] = [];

  for (let top = 0; top < grid.height; top += BLOCK) {
    for (let left = 0; left < grid.width; left += BLOCK) {
      blocks.push(packBlock(grid, fields, left, top));
    }
  }

  const starts = Buffer.alloc(4 * (blocks.length + 1));
  let end = starts.length;

  starts.writeUInt32LE(end);
  blocks.forEach((block, at) => starts.writeUInt32LE((end += block.length), 4 * (at + 1)));
  return Buffer.concat([starts, ...blocks]);
}

export type ReadRange = (range: { start: number; bytes: number }) => Promise<Buffer | undefined>;

/** The values at a Web Mercator point. None where there is no water. */
export async function readValues(
  read: ReadRange,
  grid: Grid,
  point: Point,
): Promise<ByVariable<number>> {
  const [column, row] = toCell(grid, point);
  if (!(column >= 0 && column < grid.width && row >= 0 && row < grid.height)) return {};

  const index =
    Math.floor(row / BLOCK) * Math.ceil(grid.width / BLOCK) + Math.floor(column / BLOCK);
  const bounds = await read({ start: 4 * index, bytes: 8 });
  const [start, end] = [bounds?.readUInt32LE(0) ?? 0, bounds?.readUInt32LE(4) ?? 0];
  const packed = end > start && (await read({ start, bytes: end - start }));
  if (!packed) return {};

  const stored = new Int16Array(Uint8Array.from(await promisify(inflateRaw)(packed)).buffer);
  const corner = Math.floor(row % BLOCK) * SIDE + Math.floor(column % BLOCK);

  for (let at = 1; at < stored.length; at++) stored[at] = (stored[at] ?? 0) + (stored[at - 1] ?? 0);

  return Object.fromEntries(
    VARIABLES.flatMap((name, at) => {
      const around = [0, 1, SIDE, SIDE + 1]
        .map((offset) => stored[at * CELLS + corner + offset] ?? NO_VALUE)
        .map((steps) => (steps === NO_VALUE ? NaN : steps / STEPS_PER_UNIT[name]));
      const value = readBetween(around, { width: 2, height: 2 }, [column % 1, row % 1]);

      return Number.isNaN(value) ? [] : [[name, value]];
    }),
  );
}
