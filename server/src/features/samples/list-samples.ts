import type { OmicsSites, Sample } from '@tern/shared/contract';
import { OMICS_STANDARD_NAMES, type OmicsKind } from '@tern/shared/domain';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import type { Viewer } from '../access';
import {
  groupBy,
  listLatestWithin,
  loadSeries,
  type LatestReading,
  type SeriesRequest,
} from '../observations';
import { findPlatforms, loadSampleDetails } from '../platforms';
import { aggregateFlag } from '../quality';

type Reader = Pick<Services, 'db' | 'settings'>;
type PlacedSample = Sample & { platform_id: number };

/** The readings of one platform, time and depth are one sample. Oldest first, then shallowest. */
async function toSamples(db: Db, readings: LatestReading[]): Promise<PlacedSample[]> {
  const describe = await loadSampleDetails(db, readings);
  const groups = groupBy(readings, (one) => `${one.platform_id} ${one.timestamp} ${one.depth}`);

  return [...groups.values()]
    .flatMap((group) => {
      if (!group[0]) return [];

      const { platform_id, timestamp, depth } = group[0];
      const results: Sample['results'] = {};

      for (const { standard_name, parameter_id, value, qartod, qualifier } of group) {
        results[standard_name] = { parameter_id, value, qartod, qualifier: qualifier ?? undefined };
      }
      return { ...describe(platform_id, timestamp, depth), platform_id, results };
    })
    .sort((a, b) => a.timestamp - b.timestamp || (a.depth ?? 0) - (b.depth ?? 0));
}

function withoutPlatform({ platform_id: _, ...sample }: PlacedSample): Sample {
  return sample;
}

/** Every sample that was tested for organisms or toxins. */
export async function listSamples(
  reader: Reader,
  viewer: Viewer,
  request: SeriesRequest,
): Promise<Sample[]> {
  const standardNames = Object.values(OMICS_STANDARD_NAMES).flat();
  const series = await loadSeries(reader, viewer, { ...request, standardNames });

  const all = series.flatMap(({ latest, readings }) =>
    readings.map(({ time, value, flags, qualifier, depth }) => ({
      ...latest,
      timestamp: time,
      depth: depth ?? latest.depth,
      value,
      qualifier,
      qartod: aggregateFlag(flags),
    })),
  );

  return (await toSamples(reader.db, all)).map(withoutPlatform);
}

/** Each sampling location's newest sample of a kind. Of several on one visit, the shallowest. */
export async function listOmicsSites(
  reader: Reader,
  viewer: Viewer,
  kind: OmicsKind,
  request: SeriesRequest,
): Promise<OmicsSites> {
  const { db, settings } = reader;
  const platforms = (await findPlatforms(db, viewer, request)).filter(
    ({ platform_type }) => platform_type === 'sampling_location',
  );
  const readings = await listLatestWithin(reader, viewer, {
    ...request,
    platformIds: platforms.map(({ platform_id }) => platform_id),
    standardNames: [...OMICS_STANDARD_NAMES[kind]],
  });
  const byPlatform = groupBy(await toSamples(db, readings), (one) => one.platform_id);

  const sites = platforms.flatMap(({ platform_id, obs_dataset_id, organization_id }) => {
    const samples = byPlatform.get(platform_id) ?? [];
    const newest = samples.find(({ timestamp }) => timestamp === samples.at(-1)?.timestamp);

    return newest ? { obs_dataset_id, organization_id, sample: withoutPlatform(newest) } : [];
  });
  const program =
    sites.some(({ organization_id }) => organization_id === settings.omicsOrganizationId) &&
    (await db
      .selectFrom('organizations')
      .select(['organization_id', 'name'])
      .where('organization_id', '=', settings.omicsOrganizationId)
      .executeTakeFirst());

  return { program: program || null, sites };
}
