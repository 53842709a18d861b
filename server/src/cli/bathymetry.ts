import { basename, resolve } from 'node:path';
import type { BathymetryImportResult } from '@tern/shared/contract';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { requireFiles } from './files';
import { DATA_OPTION, asOperator } from './operator';

type Options = Partial<
  Record<'data' | 'variable' | 'positive' | 'unit', string> & { waterLevel: number }
>;

const PATH = 'v1/bathymetry/imports';

function meters(text: string): number {
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of meters, such as 173.5.');
}

function describe(grid: BathymetryImportResult): string {
  const { name, width, height, stride, water_cells, max_depth } = grid;
  const thinned =
    stride > 1 ? ` (1 row and column in ${stride}, by TERN_MAX_BATHYMETRY_CELLS)` : '';

  return `${name}: ${width} by ${height} cells${thinned}, ${water_cells} of them water, to ${max_depth} m deep`;
}

async function importFiles(
  files: string[],
  { data, waterLevel, ...options }: Options,
): Promise<void> {
  await requireFiles(files);
  await asOperator(data, async (call) => {
    for (const file of files) {
      const body = { path: resolve(file), water_level: waterLevel, ...options };

      console.error(`${basename(file)}: reading`);
      console.log(describe(await call<BathymetryImportResult>('POST', PATH, body)));
    }
  });
}

async function remove(file: string, { data }: Options): Promise<void> {
  await asOperator(data, (call) => call('DELETE', `${PATH}/${encodeURIComponent(basename(file))}`));
  console.log(`Removed ${basename(file)}`);
}

export function addBathymetryCommand(program: Command): void {
  const command = program.command('bathymetry').description("manage the map's depths");

  command
    .command('import')
    .description("add grids of depths, which are shown in place of the models' own")
    .argument('<files...>', 'NetCDF or ESRI ASCII grids, in degrees')
    .addOption(
      new Option('--positive <way>', 'down for depths, up for heights').choices(['up', 'down']),
    )
    .option('--water-level <meters>', "the lake's surface, for heights above the sea", meters)
    .addOption(new Option('--unit <unit>', "default: the file's own, or m").choices(['m', 'ft']))
    .option('--variable <name>', 'the depths, in a NetCDF file with several grids')
    .option(...DATA_OPTION)
    .action(importFiles);

  command
    .command('remove')
    .description('remove an imported grid')
    .argument('<name>', "its file's name")
    .option(...DATA_OPTION)
    .action(remove);
}
