import type { CollectionStatus } from '@tern/shared/domain';
import { HttpProblem } from '../../../infra/errors';
import type { Services } from '../../../infra/services';
import type { Viewer } from '../../access';
import { findParameterKind } from '../../parameters';
import { dateOnlyTimes, findPlatforms } from '../../platforms';
import { groupBy } from '../group-by';
import type { Reading } from '../reading';
import { findGaps, type Gap } from '../series/gaps';
import { thin } from '../series/thin';
import type { Columns } from '../store/columns';
import type { TimeRange } from '../store/days';
import { measureExtents, scanReadings } from '../store/scan';
import { listLatest, type LatestFilter, type LatestReading } from './latest-readings';

export type Reader = Pick<Services, 'db' | 'settings'>;

export interface SeriesRequest extends LatestFilter, TimeRange {
  collectionStatus: CollectionStatus;
  maxPoints?: number;
  /** Metres. They narrow the readings of profiling parameters. */
  minDepth?: number;
  maxDepth?: number;
}

interface Scanned {
  latest: LatestReading;
  canonicalUnitId: string;
  isBearing: boolean;
  columns: Columns;
  gaps: Gap[];
}

export interface Series extends Scanned {
  /** The platform's times that stand for a date alone. */
  dates: Set<number>;
}

type WithReadings<Of extends Scanned> = Of & { readings: Reading[] };
export type WholeSeries = WithReadings<Scanned>;

function withReadings<Of extends Scanned>(series: Of): WithReadings<Of> {
  return { ...series, readings: series.columns.toReadings() };
}

/** A reply that is thinned may be drawn from this many times the values that it could hold. */
const SCAN_FACTOR = 10;

export function tooManyValues(limit: number): HttpProblem {
  return new HttpProblem(
    422,
    `The reply would hold more than the limit of ${limit.toLocaleString('en-US')} values. Thin it with maxPoints on v2/obs, ask for fewer days or parameters, or download the CSV at v1/obs-datasets/{id}/obs.csv, which has no limit.`,
  );
}

function tooLongToScan(limit: number): HttpProblem {
  return new HttpProblem(
    422,
    `The range holds more than the ${limit.toLocaleString('en-US')} values that one call may read, even with maxPoints. Ask for fewer days or parameters, or download the CSV.`,
  );
}

async function* scanColumns(
  { db, settings: { maxSeriesValues } }: Reader,
  viewer: Viewer,
  request: SeriesRequest,
  isSentWhole = false,
): AsyncGenerator<Scanned> {
  const { collectionStatus, minDepth = -Infinity, maxDepth = Infinity } = request;
  const visible = await listLatest(db, viewer, request);
  const latestById = new Map(visible.map((latest) => [latest.parameter_id, latest]));

  const extents = await measureExtents(db, [...latestById.keys()], request);
  const packed = extents.reduce((sum, extent) => sum + extent.count, 0);
  const scanLimit = SCAN_FACTOR * maxSeriesValues;

  if (isSentWhole && packed > maxSeriesValues) throw tooManyValues(maxSeriesValues);
  if (packed > scanLimit) throw tooLongToScan(scanLimit);

  for await (const [id, all] of scanReadings(db, extents, request, collectionStatus)) {
    const latest = latestById.get(id);
    const canonicalUnitId = findParameterKind(latest?.standard_name ?? '')?.configuration
      .canonical_unit_id;
    if (!latest || !canonicalUnitId) continue;

    // A glider that is at another depth is not silent, so gaps are found among all its readings.
    const gaps = findGaps(all.times, latest.interval_seconds);
    const isInDepths = (place: number): boolean => {
      const depth = all.depths[place] || 0;

      return depth >= minDepth && depth <= maxDepth;
    };
    const columns = latest.profiling ? all.filter(isInDepths) : all;

    yield { latest, canonicalUnitId, isBearing: canonicalUnitId === 'degree', columns, gaps };
  }
}

/** Each visible parameter's readings in the range, oldest first, one parameter at a time. */
export async function* scanSeries(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): AsyncGenerator<WholeSeries> {
  for await (const series of scanColumns(reader, viewer, request)) yield withReadings(series);
}

async function loadForReply(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<Series[]> {
  const { db, settings } = reader;
  const { maxPoints } = request;
  const series: Series[] = [];
  const datesByPlatform = new Map<number, Set<number>>();
  let count = 0;

  for await (const whole of scanColumns(reader, viewer, request, !maxPoints)) {
    const columns = maxPoints ? thin(whole.columns, { ...whole, maxPoints }) : whole.columns;

    count += columns.length;
    if (count > settings.maxSeriesValues) throw tooManyValues(settings.maxSeriesValues);

    const { platform_id: platformId } = whole.latest;
    const dates = datesByPlatform.get(platformId) ?? (await dateOnlyTimes(db, platformId, request));

    datesByPlatform.set(platformId, dates);
    series.push({ ...whole, columns, dates });
  }
  return series;
}

/** The same for a reply, thinned if that is asked for. */
export async function loadSeries(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<WithReadings<Series>[]> {
  return (await loadForReply(reader, viewer, request)).map(withReadings);
}

/** The same as columns, by dataset. One that is unknown or not visible is left out; one with no readings is not. */
export async function loadDatasets(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<[obsDatasetId: number, series: Series[]][]> {
  const platforms = await findPlatforms(reader.db, viewer, request);
  const series = await loadForReply(reader, viewer, request);
  const byDataset = groupBy(series, ({ latest }) => latest.obs_dataset_id);

  return platforms.map(({ obs_dataset_id: id }) => [id, byDataset.get(id) ?? []]);
}
