import type { Membership, ObsDatasetSummary, User } from '@tern/shared/contract';
import {
  activeRole,
  compareText,
  platformStatus,
  type Clock,
  type PlatformStatus,
} from '@tern/shared/domain';
import { toPlatform, type Platform } from '@tern/shared/scene';
import type { RowFacts } from '../platform-rows/row-facts';

export type Row = Platform & { status: PlatformStatus };

/** The platforms of the user's groups, by name. A site admin has every platform. */
export function ownPlatforms(
  summaries: readonly ObsDatasetSummary[],
  { role, memberships }: { role: User['role']; memberships: readonly Membership[] },
  clock: Clock,
): Row[] {
  const groupIds = memberships.filter(activeRole).map(({ organization_id }) => organization_id);

  return summaries
    .filter(({ organization_id }) => role === 'admin' || groupIds.includes(organization_id))
    .map(toPlatform)
    .map((platform) => ({ ...platform, status: platformStatus(platform, clock) }))
    .sort((a, b) => compareText(a.platform_name, b.platform_name));
}

export function factsOf(row: Row): RowFacts {
  return {
    id: row.org_platform_id,
    water: row.body_of_water,
    isoDate: row.created_at,
    status: row.status,
  };
}
