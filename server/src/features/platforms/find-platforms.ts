import { sql, type Selectable } from 'kysely';
import type { Db, Tables } from '../../infra/database';
import { notFound, visibleTo, type Viewer } from '../access';

export type Platform = Selectable<Tables['platforms']>;

export interface PlatformFilter {
  platformIds?: number[];
  obsDatasetIds?: number[];
  organizationId?: number;
  /** In any case. */
  orgPlatformId?: string;
  source?: string;
}

/** The platforms that the viewer may see, oldest first. */
export function findPlatforms(
  db: Db,
  viewer: Viewer,
  { platformIds, obsDatasetIds, organizationId, orgPlatformId, source }: PlatformFilter = {},
): Promise<Platform[]> {
  let query = db
    .selectFrom('platforms')
    .selectAll()
    .where(visibleTo(viewer, { owner: 'platforms.organization_id' }))
    .orderBy('platform_id');

  if (platformIds) query = query.where('platform_id', '=', sql<number>`any(${platformIds})`);
  if (obsDatasetIds) query = query.where('obs_dataset_id', '=', sql<number>`any(${obsDatasetIds})`);
  if (organizationId !== undefined) query = query.where('organization_id', '=', organizationId);
  if (source !== undefined) query = query.where('source', '=', source);
  if (orgPlatformId !== undefined) {
    query = query.where(sql<boolean>`lower(org_platform_id) = lower(${orgPlatformId})`);
  }

  return query.execute();
}

/** Throws a 404 if there is none that the viewer may see. */
export async function getPlatform(db: Db, viewer: Viewer, platformId: number): Promise<Platform> {
  const [platform] = await findPlatforms(db, viewer, { platformIds: [platformId] });
  if (!platform) throw notFound('platform', platformId);

  return platform;
}

/** The platform that has this obs dataset. Throws a 404 if there is none that the viewer may see. */
export async function getDataset(db: Db, viewer: Viewer, obsDatasetId: number): Promise<Platform> {
  const [platform] = await findPlatforms(db, viewer, { obsDatasetIds: [obsDatasetId] });
  if (!platform) throw notFound('obs-dataset', obsDatasetId);

  return platform;
}
