import { readDataFile } from '../read-data-file';
import { FileRefusal } from '../refusal';
import type { FileInput, ReadBatch, ReadOptions } from '../types';

export const file = (...lines: string[]) => `${lines.join('\n')}\n`;

/** A whole file, with one plain object for each reading. */
export async function read(content: string | Uint8Array | FileInput, options: ReadOptions = {}) {
  const batches: ReadBatch[] = [];
  const input = typeof content === 'object' && !('length' in content) ? content : { content };
  const report = await readDataFile(input, options, (batch) => void batches.push(batch));
  const readings = batches
    .flatMap(({ series }) => series)
    .flatMap((series) =>
      series.times.map((time, at) => ({
        time: new Date(time * 1000).toISOString().slice(0, series.isDateOnly ? 10 : 16),
        name: series.standardName,
        value: series.values[at],
        unit: series.unit,
        depth: series.depthsMeters?.[at] ?? series.depthMeters,
        site: series.site,
        latitude: series.latitudes?.[at],
        longitude: series.longitudes?.[at],
        line: series.lines[at]!,
      })),
    )
    .sort((a, b) => a.line - b.line);

  return { report, batches, readings, rejected: batches.flatMap(({ rejected }) => rejected) };
}

export async function refusalOf(...given: Parameters<typeof read>): Promise<FileRefusal> {
  const outcome = await read(...given).catch((error: unknown) => error);

  if (outcome instanceof FileRefusal) return outcome;
  throw outcome instanceof Error ? outcome : new Error('The file was read');
}
