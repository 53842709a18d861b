import type { Viewer } from '../../access';
import { aggregateFlag } from '../../quality';
import { listLatest, type LatestReading } from './latest-readings';
import { loadSeries, type Reader, type SeriesRequest } from './load-series';

/** Each visible parameter's last reading within a range. */
export async function listLatestWithin(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<LatestReading[]> {
  const all = await listLatest(reader.db, viewer, request);
  const parameterIds = all
    .filter(({ timestamp }) => timestamp > request.end)
    .map(({ parameter_id }) => parameter_id);

  // Only those that went on past the range are looked up. Thinning keeps a series' last reading.
  const earlier = await loadSeries(reader, viewer, { ...request, parameterIds, maxPoints: 2 });
  const byId = new Map(earlier.map((one) => [one.latest.parameter_id, one]));

  return all.flatMap((latest) => {
    const series = byId.get(latest.parameter_id);
    const last = series?.readings.at(-1);

    if (last) {
      const { time: timestamp, value, qualifier, flags } = last;
      const depth = last.depth ?? latest.depth;
      const moment = { timestamp, date_only: series?.dates.has(timestamp) };

      return { ...latest, ...moment, value, qualifier, depth, qartod: aggregateFlag(flags) };
    }
    return latest.timestamp >= request.start && latest.timestamp <= request.end ? latest : [];
  });
}
