import type { ObsDataset, ObsDatasetSummary } from '@tern/shared/contract';
import { platformTypeLabel, waterName, type CollectionStatus } from '@tern/shared/domain';

/** A summary, with its nested facts also at the top, as a marker has them. */
export type Platform = ObsDatasetSummary &
  ObsDataset & {
    /** Set when the page's address asks for other readings than the usual ones. */
    collectionStatus?: CollectionStatus;
  };

export function toPlatform(summary: ObsDatasetSummary): Platform {
  const { platform } = summary.obs_dataset_platform_assignment;

  return {
    ...summary,
    ...summary.deployment_site,
    platform_id: platform.platform_id,
    platform_type: platform.platform_type,
    platform_event: platform.platform_event?.event ?? null,
  };
}

/** '45026 · Buoy · Lake Michigan'. A sampling location goes without its id. */
export function identityLine(platform: ObsDataset): string {
  return [
    ...(platform.platform_type === 'sampling_location' ? [] : [platform.org_platform_id]),
    platformTypeLabel(platform.platform_type),
    waterName(platform.body_of_water),
  ].join(' · ');
}
