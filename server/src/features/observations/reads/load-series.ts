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

export interface WholeSeries {
  latest: LatestReading;
  canonicalUnitId: string;
  isBearing: boolean;
  readings: Reading[];
  gaps: Gap[];
}

export interface Series extends WholeSeries {
  /** The platform's times that stand for a date alone. */
  dates: Set<number>;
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

/** Each visible parameter's readings in the range, oldest first, one parameter at a time. */
export async function* scanSeries(
  { db, settings: { maxSeriesValues } }: Reader,
  viewer: Viewer,
  request: SeriesRequest,
  isSentWhole = false,
): AsyncGenerator<WholeSeries> {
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
    const times = all.map((reading) => reading.time);
    const gaps = findGaps(times, latest.interval_seconds);
    const readings = latest.profiling
      ? all.filter(({ depth }) => (depth ?? 0) >= minDepth && (depth ?? 0) <= maxDepth)
      : all;

    yield { latest, canonicalUnitId, isBearing: canonicalUnitId === 'degree', readings, gaps };
  }
}

/** The same for a reply, thinned if that is asked for. */
export async function loadSeries(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<Series[]> {
  const { db, settings } = reader;
  const { maxPoints } = request;
  const series: Series[] = [];
  const datesByPlatform = new Map<number, Set<number>>();
  let count = 0;

  for await (const whole of scanSeries(reader, viewer, request, !maxPoints)) {
    const readings = maxPoints ? thin(whole.readings, { ...whole, maxPoints }) : whole.readings;

    count += readings.length;
    if (count > settings.maxSeriesValues) throw tooManyValues(settings.maxSeriesValues);

    const { platform_id: platformId } = whole.latest;
    const dates = datesByPlatform.get(platformId) ?? (await dateOnlyTimes(db, platformId, request));

    datesByPlatform.set(platformId, dates);
    series.push({ ...whole, readings, dates });
  }
  return series;
}

/** The same by dataset. One that is unknown or not visible is left out; one with no readings is not. */
export async function loadDatasets(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<[obsDatasetId: number, series: Series[]][]> {
  const platforms = await findPlatforms(reader.db, viewer, request);
  const series = await loadSeries(reader, viewer, request);
  const byDataset = groupBy(series, ({ latest }) => latest.obs_dataset_id);

  return platforms.map(({ obs_dataset_id: id }) => [id, byDataset.get(id) ?? []]);
}
