import type { Membership } from '@tern/shared/contract';

/** The groups that someone belongs to. Having asked to join one, or having left it, does not count. */
export function ownGroupIds(memberships: readonly Membership[]): number[] {
  return memberships
    .filter(({ organization_role, deleted_at }) => organization_role && !deleted_at)
    .map(({ organization_id }) => organization_id);
}
