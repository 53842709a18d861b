import type { DatasetFile } from '@tern/shared/contract';
import { DAY_SECONDS, toIsoTime } from '@tern/shared/domain';
import type { Viewer } from '../../access';
import {
  listSeries,
  streamRows,
  unitChooser,
  writeCsv,
  type Row,
  type Series,
} from '../../exports';
import { countByDay } from '../../observations';
import { getDataset, type Platform } from '../../platforms';
import type { Reader } from '../records';
import { noSuchFile } from './stored-files';

const MARCH = 2;

/** A season's size is scaled up from the text of this many readings, unless it has no more. */
const SAMPLE_READINGS = 3000;

interface Source extends Reader {
  platform: Platform;
  series: Series[];
}

async function openSource(reader: Reader, viewer: Viewer, obsDatasetId: number): Promise<Source> {
  const { db, settings } = reader;
  const platform = await getDataset(db, viewer, obsDatasetId);
  const series = await listSeries(db, viewer, { platformIds: [platform.platform_id] });

  return { db, settings, platform, series };
}

/** A season runs from March 1, so that a winter is never cut in two. */
function startOf(year: number): number {
  return Date.UTC(year, MARCH, 1) / 1000;
}

function seasonOf(time: number): number {
  const year = new Date(time * 1000).getUTCFullYear();

  return time < startOf(year) ? year - 1 : year;
}

function nameOf({ platform, settings }: Source, year: number): string {
  const stem = platform.org_platform_id.replace(/[^\w.-]+/g, '_').replace(/^[.-]/, '_');

  return `${settings.kind === 'demo' ? 'SIMULATED_' : ''}${stem}_season_${year}.csv`;
}

function rowsOf(
  { db, platform, series }: Source,
  year: number,
  signal: AbortSignal,
): AsyncGenerator<Row[]> {
  const range = { start: startOf(year), end: startOf(year + 1) - 1 };

  return streamRows(db, { platform, series, ...range, status: 'active', signal });
}

function csvOf(
  { platform, series, settings }: Source,
  rows: AsyncIterable<Row[]>,
): AsyncGenerator<string> {
  const chooseUnit = unitChooser({ units: 'metric' });

  return writeCsv({ platform, series, chooseUnit, isSimulated: settings.kind === 'demo' }, rows);
}

/** Undefined for a season with nothing to show, such as one spent in testing. */
async function measure(
  source: Source,
  year: number,
  storedReadings: number,
  signal: AbortSignal,
): Promise<DatasetFile | undefined> {
  const sample = { readings: 0, text: '', isWhole: true, firstTime: Infinity };

  async function* sampled(): AsyncGenerator<Row[]> {
    for await (const rows of rowsOf(source, year, signal)) {
      if (sample.readings >= SAMPLE_READINGS) {
        sample.isWhole = false;
        return;
      }

      sample.readings += rows.reduce((sum, { readings }) => sum + readings.size, 0);
      sample.firstTime = Math.min(sample.firstTime, rows[0]?.time ?? Infinity);
      yield rows;
    }
  }

  for await (const text of csvOf(source, sampled())) sample.text += text;
  if (sample.readings === 0) return undefined;

  const bytes = Buffer.byteLength(sample.text);
  const headingBytes = sample.text.indexOf('\n') + 1;
  const scaled = headingBytes + ((bytes - headingBytes) * storedReadings) / sample.readings;

  return {
    filename: nameOf(source, year),
    size_bytes: sample.isWhole ? bytes : Number(scaled.toPrecision(2)),
    size_is_estimate: !sample.isWhole,
    description: `The ${year} season, from ${toIsoTime(sample.firstTime).slice(0, 10)}`,
  };
}

/** One file for each season that has readings, newest first. */
export async function listSeasonFiles(
  reader: Reader,
  viewer: Viewer,
  obsDatasetId: number,
  signal: AbortSignal,
): Promise<DatasetFile[]> {
  const source = await openSource(reader, viewer, obsDatasetId);
  const parameterIds = source.series.map(({ parameterId }) => parameterId);
  const counts = new Map<number, number>();
  const files: DatasetFile[] = [];

  for (const { day, count } of await countByDay(reader.db, parameterIds)) {
    const year = seasonOf(day * DAY_SECONDS);

    counts.set(year, (counts.get(year) ?? 0) + count);
  }

  for (const [year, count] of counts) {
    const file = await measure(source, year, count, signal);

    if (file) files.unshift(file);
  }
  return files;
}

export async function openSeasonFile(
  reader: Reader,
  viewer: Viewer,
  { obsDatasetId, filename }: { obsDatasetId: number; filename: string },
  signal: AbortSignal,
): Promise<AsyncGenerator<string>> {
  const source = await openSource(reader, viewer, obsDatasetId);
  const year = Number(/_(\d{4})\.csv$/.exec(filename)?.[1]);
  if (filename !== nameOf(source, year) || Number.isNaN(year)) throw noSuchFile(filename);

  async function* someRows(): AsyncGenerator<Row[]> {
    let isEmpty = true;

    for await (const rows of rowsOf(source, year, signal)) {
      isEmpty = false;
      yield rows;
    }
    if (isEmpty) throw noSuchFile(filename);
  }

  return csvOf(source, someRows());
}
