import type { ObsDataset } from '@tern/shared/contract';
import { platformTypeLabel, waterName } from '@tern/shared/domain';

export { toPlatform, type Platform } from '@tern/shared/platform';

/** '45026 · Buoy · Lake Michigan'. A sampling location goes without its id. */
export function identityLine(platform: ObsDataset): string {
  return [
    ...(platform.platform_type === 'sampling_location' ? [] : [platform.org_platform_id]),
    platformTypeLabel(platform.platform_type),
    waterName(platform.body_of_water),
  ].join(' · ');
}
