import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import type {
  FileNeed,
  ImportRecord,
  ImportResult,
  ObsDataset,
  UndoResult,
} from '@tern/shared/contract';
import { Option, type Command } from 'commander';
import { HttpProblem, errorMessage } from '../infra/errors';
import { requireFiles } from './files';
import { describeImports, describeResult, describeUndo } from './import-report';
import { DATA_OPTION, asOperator, type CallApi } from './operator';

type TextOption =
  | 'data'
  | 'platform'
  | 'dataset'
  | 'timeZone'
  | 'dateOrder'
  | 'decimalMark'
  | 'sheet'
  | 'mapping'
  | 'site'
  | 'undo';
type Options = Partial<
  Record<TextOption, string> & Record<'dryRun' | 'sites' | 'list' | 'json', true>
>;

const PROGRESS_EVERY_MS = 2000;

async function importsPath(call: CallApi, { platform, dataset }: Options): Promise<string> {
  if (dataset !== undefined) return `v1/obs-datasets/${encodeURIComponent(dataset)}/imports`;

  const found = (await call<ObsDataset[]>('GET', 'v1/obs-datasets')).find(
    ({ org_platform_id }) => org_platform_id.toLowerCase() === platform?.toLowerCase(),
  );
  if (!found) throw new Error(`There is no platform with the id ${platform}.`);

  return `v1/obs-datasets/${found.obs_dataset_id}/imports`;
}

async function readMapping({ mapping = '' }: Options): Promise<Buffer> {
  const isInline = mapping === '' || mapping.trimStart().startsWith('{');

  return isInline ? Buffer.from(mapping) : readFile(mapping);
}

async function* bodyOf(mapping: Buffer, file: string): AsyncGenerator<Buffer> {
  if (mapping.length > 0) yield mapping;
  yield* createReadStream(file);
}

function queryFrom(options: Options, mappingBytes: number): Record<string, string> {
  const { timeZone, dateOrder, decimalMark, sheet, site, sites, dryRun } = options;
  const given = { timeZone, dateOrder, decimalMark, sheet, mappingBytes, site, sites, dryRun };

  return Object.fromEntries(
    Object.entries(given).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}

/** Progress goes to stderr, so that the report can be piped. */
async function withProgress<Result>(
  call: CallApi,
  path: string,
  filename: string,
  work: Promise<Result>,
): Promise<Result> {
  let shown = '';

  async function show(): Promise<void> {
    const running = (await call<ImportRecord[]>('GET', path)).find(
      (one) => one.state === 'running' && one.filename === filename,
    );
    const line = running ? `${Math.floor(running.progress * 100)}% stored` : shown || 'checking';

    if (line !== shown) console.error(`${filename}: ${line}`);
    shown = line;
  }

  // If the server is gone, the import's own call says so.
  const timer = setInterval(() => void show().catch(() => undefined), PROGRESS_EVERY_MS);
  return work.finally(() => clearInterval(timer));
}

/** The API names its options, and this command's flags are spelt differently. */
function causeOf(error: unknown): string {
  const needs = (error instanceof HttpProblem ? (error.extensions.needs ?? []) : []) as FileNeed[];
  const flags = new Set(
    needs.map(({ option }) => `--${option.replace(/[A-Z]/, '-$&').toLowerCase()}`),
  );
  const cause = errorMessage(error).replace('sites=true', '--sites').replace('site=', '--site ');

  return flags.size > 0 && !flags.has('--site')
    ? `${cause} Use ${[...flags].join(' and ')}.`
    : cause;
}

async function importFiles(call: CallApi, files: string[], options: Options): Promise<void> {
  const mapping = await readMapping(options);
  const query = queryFrom(options, mapping.length);
  const path = await importsPath(call, options);

  for (const file of files) {
    const filename = basename(file);
    const url = `${path}?${new URLSearchParams({ filename, ...query }).toString()}`;
    const sending = call<ImportResult>('POST', url, Readable.from(bodyOf(mapping, file)));
    const result = await withProgress(call, path, filename, sending).catch((cause: unknown) => {
      throw new Error(`${filename}: ${causeOf(cause)}`, { cause });
    });

    console.log(options.json ? JSON.stringify(result) : describeResult(filename, result));
  }
}

async function run(files: string[], options: Options): Promise<void> {
  const { data, list, undo, json } = options;

  if (options.platform === undefined && options.dataset === undefined) {
    throw new Error('Give --platform or --dataset.');
  }
  if (files.length > 0 === (list ?? undo !== undefined)) {
    throw new Error('Give files to import, or else --list or --undo.');
  }
  await requireFiles(files);

  await asOperator(data, async (call) => {
    if (files.length > 0) return importFiles(call, files, options);

    const path = await importsPath(call, options);
    if (undo === undefined) {
      const imports = await call<ImportRecord[]>('GET', path);
      console.log(json ? JSON.stringify(imports) : describeImports(imports));
    } else {
      const result = await call<UndoResult>('DELETE', `${path}/${encodeURIComponent(undo)}`);
      console.log(json ? JSON.stringify(result) : describeUndo(result));
    }
  });
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("import files of readings; list or undo a platform's imports")
    .argument('[files...]', 'CSV, TSV, xlsx, TOA5, NDBC or ERDDAP files, gzipped or not')
    .option('--platform <id>', "the platform's own id, such as north-pier")
    .addOption(new Option('--dataset <number>', 'or its obs_dataset_id').conflicts('platform'))
    .option('--dry-run', 'show how each column would be read, and store nothing')
    .option('--time-zone <zone>', 'for times that name none: America/Detroit, UTC or -05:00')
    .option('--date-order <order>', 'for dates such as 6/2/2010: mdy, dmy or ymd')
    .option('--decimal-mark <mark>', 'for numbers such as 1,234: point or comma')
    .option('--sheet <name>', "a workbook's sheet")
    .option('--mapping <json|file>', 'what the columns hold that are not recognized')
    .option('--sites', "store each site's rows under a sampling location of the same group")
    .addOption(new Option('--site <name>', "take only this site's rows").conflicts('sites'))
    .option('--list', "list the platform's imports")
    .addOption(
      new Option('--undo <import>', 'undo one, by its number').conflicts(['list', 'dryRun']),
    )
    .option('--json', "print the API's reply")
    .option(...DATA_OPTION)
    .addHelpText(
      'after',
      '\nThe zone, date order, decimal mark and mapping are remembered for the platform: see docs/importing.md.',
    )
    .action(run);
}
