import { parseId } from '@tern/shared/domain';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import type { Services } from '../../infra/services';
import { VISITOR } from '../access';
import { listSeries, type Series } from '../exports';
import { findPlatforms, type Platform, type PlatformFilter } from '../platforms';
import { creditOf, type Credit } from './credit';
import { unknownDataset } from './errors';

/** A platform's active readings, as far as a visitor may see them. */
export interface Dataset {
  id: string;
  title: string;
  summary: string | undefined;
  platform: Platform;
  series: Series[];
  credit: Credit;
  lastTime: number | null;
  hasDateOnlySamples: boolean;
  isSimulated: boolean;
}

type Reader = Pick<Services, 'db' | 'settings'>;

interface Details {
  platform_id: number;
  owner: string;
  metadata: Record<string, string> | null;
  has_dates: boolean;
}

async function loadDetails(db: Db, platformIds: number[]): Promise<Map<number, Details>> {
  const { rows } = await sql<Details>`
    select platform_id, organizations.name as owner,
      (select json_object_agg(attribute_name, attribute_value) from platform_metadata
        where platform_id = platforms.platform_id) as metadata,
      exists (select from sample_details
        where platform_id = platforms.platform_id and date_only) as has_dates
    from platforms join organizations using (organization_id)
    where platform_id = any(${platformIds})
  `.execute(db);

  return new Map(rows.map((row) => [row.platform_id, row]));
}

/** ERDDAP's clients do not sign in, so every read is a visitor's. */
export async function listDatasets(
  { db, settings }: Reader,
  filter: PlatformFilter = {},
): Promise<Dataset[]> {
  const platforms = await findPlatforms(db, VISITOR, filter);
  const platformIds = platforms.map(({ platform_id }) => platform_id);
  const details = await loadDetails(db, platformIds);
  const seriesOf = new Map(platformIds.map((id) => [id, [] as Series[]]));
  const isSimulated = settings.kind === 'demo';

  for (const one of await listSeries(db, VISITOR, { platformIds })) {
    seriesOf.get(one.platformId)?.push(one);
  }

  return platforms.flatMap((platform) => {
    const found = details.get(platform.platform_id);
    if (!found) return [];

    const metadata = new Map(Object.entries(found.metadata ?? {}));
    const series = seriesOf.get(platform.platform_id) ?? [];
    const name = `${platform.platform_name} (${platform.org_platform_id})`;

    return {
      id: `obs_${platform.obs_dataset_id}`,
      title: isSimulated ? `SIMULATED: ${name}` : name,
      summary: metadata.get('summary'),
      platform,
      series,
      credit: creditOf(platform, found.owner, metadata, settings),
      lastTime: series.length > 0 ? Math.max(...series.map(({ lastTime }) => lastTime)) : null,
      hasDateOnlySamples: found.has_dates,
      isSimulated,
    };
  });
}

export function obsDatasetIdOf(datasetId: string): number | null {
  return parseId(/^obs_(.*)$/.exec(datasetId)?.[1]);
}

/** One that is not public is answered just as one that does not exist. */
export async function findDataset(reader: Reader, datasetId: string): Promise<Dataset> {
  const id = obsDatasetIdOf(datasetId);
  const [dataset] = id === null ? [] : await listDatasets(reader, { obsDatasetIds: [id] });

  if (!dataset) throw unknownDataset(datasetId);
  return dataset;
}

/** The fixed depths of these sensors, shallowest first. */
export function depthsOf(series: readonly Series[]): number[] {
  return [...new Set(series.flatMap(({ depthMeters }) => depthMeters ?? []))].sort((a, b) => a - b);
}

/** A standard name is one variable, at however many depths it is measured. */
export function byStandardName(series: readonly Series[]): [Series, ...Series[]][] {
  const groups = new Map<string, [Series, ...Series[]]>();

  for (const one of series) {
    const group = groups.get(one.configuration.standard_name);

    if (group) group.push(one);
    else groups.set(one.configuration.standard_name, [one]);
  }
  return [...groups.values()];
}
