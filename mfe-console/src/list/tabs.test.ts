import { markerOf } from '../testing/markers';
import { buildTabs } from './tabs';

const FLEET = [34, 34, 8, 9].map((organization_id, index) =>
  markerOf({ obs_dataset_id: index + 1, organization_id }),
);
const BRAND = {
  slug: 'tern',
  labels: { platforms: 'Tern Platforms', homePlatforms: 'Home' },
  filters: { isNest: false, organizationId: 34 },
  switches: { favorites: true },
};

const build = (viewer = {}, brand = {}, fleet = FLEET) =>
  buildTabs(fleet, { ...BRAND, ...brand }, { nicknames: new Map(), memberships: [], ...viewer });
const idsByTab = (...args) =>
  Object.fromEntries(
    build(...args).tabs.map(({ key, platforms }) => [
      key,
      platforms.map(({ obs_dataset_id }) => obs_dataset_id).join(''),
    ]),
  );
const inGroup = (organization_id, organization_role, deleted_at = null) => ({
  organization_id,
  organization_role,
  deleted_at,
});

test('a visitor has an empty list of favourites, and every platform', () => {
  expect(idsByTab()).toEqual({ 'favorite-datasets': '', 'tern-datasets': '1234' });
});

test("a regional network's platforms stand apart, and open first unless there are none", () => {
  const nest = { filters: { isNest: true, organizationId: 34 }, switches: { favorites: false } };

  expect(idsByTab({}, nest)).toEqual({ 'nest-datasets': '12', 'tern-datasets': '34' });
  expect(build({}, nest).usual.key).toBe('nest-datasets');
  expect(build({}, nest, FLEET.slice(2)).usual.key).toBe('tern-datasets');
});

test.each([
  ['a site admin', { role: 'admin' }, '1234'],
  ['a member of two groups', { memberships: [inGroup(34, 'member'), inGroup(9, 'admin')] }, '124'],
  ['a member of a group with no platform', { memberships: [inGroup(5, 'contributor')] }, ''],
  ['someone who asked to join', { memberships: [inGroup(34, null)] }, undefined],
  ['someone who left', { memberships: [inGroup(34, 'admin', '2026-01-01')] }, undefined],
])('My Platforms of %s', (_, viewer, ids) => {
  expect(idsByTab({ role: 'user', ...viewer })['my-platforms']).toBe(ids);
});
