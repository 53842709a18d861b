import type { Membership } from '@tern/shared/contract';
import { activeRole } from '@tern/shared/domain';

/** The groups that someone belongs to. Having asked to join one, or having left it, does not count. */
export function ownGroupIds(memberships: readonly Membership[]): number[] {
  return memberships.filter(activeRole).map(({ organization_id }) => organization_id);
}
