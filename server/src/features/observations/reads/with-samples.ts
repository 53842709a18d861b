import type { DatasetLatest } from '@tern/shared/contract';
import type { Db } from '../../../infra/database';
import { OPERATOR } from '../../access';
import { findPlatforms, loadSampleDetails } from '../../platforms';
import { groupBy } from '../group-by';
import type { LatestReading } from './latest-readings';

/** Adds to each sampling location the details of the samples that its readings come from. */
export async function withSamples(
  db: Db,
  datasets: DatasetLatest[],
  readings: LatestReading[],
): Promise<DatasetLatest[]> {
  const platformIds = datasets.map(({ platform_id }) => platform_id);
  const siteIds = new Set(
    (await findPlatforms(db, OPERATOR, { platformIds }))
      .filter(({ platform_type }) => platform_type === 'sampling_location')
      .map(({ platform_id }) => platform_id),
  );

  const sampled = readings.filter((one) => siteIds.has(one.platform_id) && one.depth !== null);
  const describe = await loadSampleDetails(db, sampled);
  const byPlatform = groupBy(sampled, (one) => one.platform_id);

  return datasets.map((dataset) => {
    const own = byPlatform.get(dataset.platform_id);
    if (!own) return dataset;

    const distinct = new Map(own.map((one) => [`${one.timestamp} ${one.depth}`, one]));
    const samples = [...distinct.values()]
      .map(({ platform_id, timestamp, depth }) => describe(platform_id, timestamp, depth))
      .sort((a, b) => b.timestamp - a.timestamp);

    return { ...dataset, samples };
  });
}
