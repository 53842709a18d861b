import { Readable } from 'node:stream';
import type { Dataset, DatasetFile } from '@tern/shared/contract';
import { DAY_SECONDS, formatTime, toIsoTime } from '@tern/shared/domain';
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

interface SeasonCount {
  rows: number;
  readings: number;
}

function countReadings(rows: readonly Row[]): number {
  return rows.reduce((sum, { readings }) => sum + readings.size, 0);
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

async function bytesOf(source: Source, rows: Row[]): Promise<number> {
  let bytes = 0;

  for await (const text of csvOf(source, Readable.from([rows]))) bytes += Buffer.byteLength(text);
  return bytes;
}

/** Rows and readings are scaled apart, as a sensor that is added in June fills rows but adds none. */
async function estimateBytes(source: Source, sample: Row[], stored: SeasonCount): Promise<number> {
  const headings = await bytesOf(source, []);
  const bare = await bytesOf(
    source,
    sample.map((row) => ({ ...row, readings: new Map() })),
  );
  const whole = await bytesOf(source, sample);

  const perRow = (bare - headings) / sample.length;
  const perReading = (whole - bare) / countReadings(sample);
  return Number((headings + perRow * stored.rows + perReading * stored.readings).toPrecision(2));
}

/** Undefined for a season with nothing to show, such as one spent in testing. */
async function describeSeason(
  source: Source,
  year: number,
  stored: SeasonCount,
  signal: AbortSignal,
): Promise<{ file: DatasetFile; start: number } | undefined> {
  const sample: Row[] = [];
  let isWhole = true;

  for await (const rows of rowsOf(source, year, signal)) {
    isWhole = countReadings(sample) < SAMPLE_READINGS;
    if (!isWhole) break;

    sample.push(...rows);
  }
  if (!sample[0]) return undefined;

  const start = sample[0].time;
  const file = {
    filename: nameOf(source, year),
    size_bytes: await (isWhole ? bytesOf(source, sample) : estimateBytes(source, sample, stored)),
    size_is_estimate: !isWhole,
    description: `From ${formatTime(start, 'UTC', 'date')}`,
  };
  return { file, start };
}

/** One file for each season that has readings, newest first, and the UTC days that they cover. */
export async function describeSeasons(
  reader: Reader,
  viewer: Viewer,
  { obsDatasetId, updated }: { obsDatasetId: number; updated: string },
  signal: AbortSignal,
): Promise<Pick<Dataset, 'files' | 'start_date' | 'end_date'>> {
  const source = await openSource(reader, viewer, obsDatasetId);
  const parameterIds = source.series.map(({ parameterId }) => parameterId);
  const counts = new Map<number, SeasonCount>();
  const files: DatasetFile[] = [];
  const days: string[] = [];

  for (const { day, readings, most } of await countByDay(reader.db, parameterIds)) {
    const year = seasonOf(day * DAY_SECONDS);
    const count = counts.get(year) ?? { rows: 0, readings: 0 };

    counts.set(year, { rows: count.rows + most, readings: count.readings + readings });
  }

  for (const [year, count] of counts) {
    const season = await describeSeason(source, year, count, signal);
    if (!season) continue;

    files.unshift(season.file);
    days.push(toIsoTime(season.start).slice(0, 10));
  }

  if (days.length > 0) days.push(updated.slice(0, 10));
  days.sort();
  return { files, start_date: days[0] ?? null, end_date: days.at(-1) ?? null };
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
