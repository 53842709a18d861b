import { resolve } from 'node:path';
import {
  forecastImport,
  type ForecastImportProgress,
  type ForecastImportResult,
} from '@tern/shared/contract';
import { toIsoTime, waterName } from '@tern/shared/domain';
import type { Command } from 'commander';
import { requireFiles } from './files';
import { DATA_OPTION, asOperator, type CallApi } from './operator';

type Options = Partial<Record<'data' | 'issued', string>>;

const PATH = 'v1/forecast/import';
const PROGRESS_EVERY_MS = 2000;
const LAYER_NAMES = { temp: 'temperature', water: 'currents', wind: 'wind' };

function describe({ runs, skipped_steps: skipped }: ForecastImportResult): string {
  const lines = runs.map(({ lakes, issued_at, frames }) => {
    const layers = new Set(frames.flatMap((frame) => frame.layers.map((one) => LAYER_NAMES[one])));
    const [first, last] = [frames[0], frames.at(-1)].map((frame) => toIsoTime(frame?.time ?? 0));
    const hours = frames.length > 1 ? `${frames.length} frames, ${first} to ${last}` : first;

    return `${lakes.map(waterName).join(' and ')}, run of ${toIsoTime(issued_at)}: ${hours}, with ${[...layers].join(', ')}`;
  });

  if (skipped > 0) lines.push(`Steps left out, as odd hours (UTC) or repeats: ${skipped}`);
  return lines.join('\n');
}

async function showProgress(call: CallApi): Promise<void> {
  const { done, total } = await call<ForecastImportProgress>('GET', PATH);

  console.error(total === 0 ? 'Checking the files' : `${done} of ${total} frames stored`);
}

async function importFiles(files: string[], { data, issued }: Options): Promise<void> {
  if (issued !== undefined && !forecastImport.shape.issued_at.safeParse(issued).success) {
    throw new Error('--issued must be a time such as 2026-07-01T06:00:00Z.');
  }

  await requireFiles(files);
  await asOperator(data, async (call) => {
    const body = { paths: files.map((file) => resolve(file)), issued_at: issued };
    // If the server is gone, the import's own call says so.
    const timer = setInterval(
      () => void showProgress(call).catch(() => undefined),
      PROGRESS_EVERY_MS,
    );
    const result = call<ForecastImportResult>('POST', PATH, body);

    console.log(describe(await result.finally(() => clearInterval(timer))));
  });
}

export function addForecastCommand(program: Command): void {
  program
    .command('forecast')
    .description("manage the lake models' forecasts")
    .command('import')
    .description("publish a lake model's files as map overlays: all of them, or none")
    .argument('<files...>', 'fields files of LEOFS, LMHOFS, LSOFS or LOOFS, in NetCDF 3 or 4')
    .option('--issued <time>', "the run's time, as 2026-07-01T06:00:00Z (default: from the names)")
    .option(...DATA_OPTION)
    .action(importFiles);
}
