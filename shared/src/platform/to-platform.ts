import type { ObsDataset, ObsDatasetSummary } from '@tern/shared/contract';
import type { CollectionStatus } from '@tern/shared/domain';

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
