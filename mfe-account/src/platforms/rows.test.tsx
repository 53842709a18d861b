import type { Membership, ObsDatasetSummary } from '@tern/shared/contract';
import type { Clock } from '@tern/shared/domain';
import { ownPlatforms } from './rows';

const summaries = ['Buoy 10', 'Asked', 'Left', 'Buoy 9', 'Other'].map((platform_name, index) => ({
  platform_name,
  organization_id: index,
  last_updated: null,
  obs_dataset_platform_assignment: { platform: { platform_type: 'tower', platform_event: null } },
})) as ObsDatasetSummary[];

const memberships = [
  { organization_id: 0, organization_role: 'member' },
  { organization_id: 1, organization_role: null, pending_organization_role: 'member' },
  { organization_id: 2, organization_role: 'admin', deleted_at: '2026-01-01T00:00:00Z' },
  { organization_id: 3, organization_role: 'contributor' },
] as Membership[];

test.each([
  ['user', ['Buoy 9', 'Buoy 10']],
  ['admin', ['Asked', 'Buoy 9', 'Buoy 10', 'Left', 'Other']],
] as const)('the platforms of a site %s are %j', (role, names) => {
  const rows = ownPlatforms(summaries, { role, memberships }, { nowSeconds: 0 } as Clock);

  expect(rows.map(({ platform_name }) => platform_name)).toEqual(names);
});
