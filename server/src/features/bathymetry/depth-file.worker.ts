import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { openNetcdf } from '../../infra/netcdf/open';
import { answerCalls } from '../../infra/worker-calls';
import { packGrid, type PackedGrid } from './packing';
import { readAsciiGrid } from './readers/ascii-grid';
import type { Heights, ImportOptions } from './readers/heights';
import { readNetcdfGrid } from './readers/netcdf-grid';
import { toDepths } from './readers/to-depths';

async function readHeights(path: string, options: ImportOptions): Promise<Heights> {
  const file = await openNetcdf(path);
  if (file) return readNetcdfGrid(file, options).finally(() => file.close());

  const lines = createInterface({ input: createReadStream(path), crlfDelay: Infinity });
  return readAsciiGrid(lines, options.maxCells);
}

const calls = {
  async read(
    path: string,
    options: ImportOptions,
  ): Promise<{ grid: PackedGrid; stride: number; waterCells: number }> {
    const heights = await readHeights(path, options);
    const grid = toDepths(heights, options);
    const waterCells = grid.depths.reduce((count, depth) => (depth > 0 ? count + 1 : count), 0);

    return { grid: packGrid(grid), stride: heights.stride, waterCells };
  },
};

export type DepthFileCalls = typeof calls;

answerCalls(calls);
