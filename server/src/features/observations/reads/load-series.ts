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
}

export interface Series {
  latest: LatestReading;
  canonicalUnitId: string;
  readings: Reading[];
  gaps: Gap[];
  /** The platform's times that stand for a date alone. */
  dates: Set<number>;
}

/** A reply that is thinned may be drawn from this many times the values that it could hold. */
const SCAN_FACTOR = 10;

export function tooManyValues(limit: number): HttpProblem {
  return new HttpProblem(
    422,
    `The reply would hold more than the limit of ${limit.toLocaleString('en-US')} values. Thin it with maxPoints on v2/obs, or ask for fewer days or parameters.`,
  );
}

function tooLongToScan(limit: number): HttpProblem {
  return new HttpProblem(
    422,
    `The range holds more than the ${limit.toLocaleString('en-US')} values that one call may read, even with maxPoints. Ask for fewer days or parameters.`,
  );
}

/** Each visible parameter's readings in the range, oldest first, thinned if that is asked for. */
export async function loadSeries(
  { db, settings: { maxSeriesValues } }: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<Series[]> {
  const { maxPoints, collectionStatus } = request;
  const visible = await listLatest(db, viewer, request);
  const latestById = new Map(visible.map((latest) => [latest.parameter_id, latest]));

  const extents = await measureExtents(db, [...latestById.keys()], request);
  const packed = extents.reduce((sum, extent) => sum + extent.count, 0);
  const scanLimit = SCAN_FACTOR * maxSeriesValues;

  if (!maxPoints && packed > maxSeriesValues) throw tooManyValues(maxSeriesValues);
  if (packed > scanLimit) throw tooLongToScan(scanLimit);

  const series: Series[] = [];
  const datesByPlatform = new Map<number, Set<number>>();
  let count = 0;

  for await (const [id, all] of scanReadings(db, extents, request, collectionStatus)) {
    const latest = latestById.get(id);
    const canonicalUnitId = findParameterKind(latest?.standard_name ?? '')?.configuration
      .canonical_unit_id;
    if (!latest || !canonicalUnitId) continue;

    const times = all.map((reading) => reading.time);
    const gaps = findGaps(times, latest.interval_seconds);
    const isBearing = canonicalUnitId === 'degree';
    const readings = maxPoints ? thin(all, { maxPoints, gaps, isBearing }) : all;

    count += readings.length;
    if (count > maxSeriesValues) throw tooManyValues(maxSeriesValues);

    const { platform_id: platformId } = latest;
    const dates = datesByPlatform.get(platformId) ?? (await dateOnlyTimes(db, platformId, request));

    datesByPlatform.set(platformId, dates);
    series.push({ latest, canonicalUnitId, readings, gaps, dates });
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
