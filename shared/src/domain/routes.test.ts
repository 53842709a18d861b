import { ROUTES, isReservedPlatformId, matchRoute } from './routes';

test.each([
  ['/map', 'mfe-map', 'public'],
  ['/landing/', 'mfe-map', 'public'],
  ['/data-console/12/parameter/3', 'mfe-console', 'public'],
  ['/data-console-datasets/4', 'mfe-console', 'public'],
  ['/data-console-datasets/4/edit', 'mfe-manage', 'signed-in'],
  ['/data-console/groups/7', 'mfe-account', 'public'],
  ['/data-console/groups/new', 'mfe-account', 'signed-in'],
  ['/data-console/manage/12/parameters/3', 'mfe-manage', 'signed-in'],
  ['/PROFILE/Alerts', 'mfe-account', 'signed-in'],
  ['/profile/preferences', 'mfe-account', 'public'],
  ['/profile/groups/7/settings', 'mfe-account', 'group-admin'],
  ['/workspace-beta', 'mfe-workspace', 'public'],
  ['/support-erie-network', 'mfe-support', 'public'],
])('%s belongs to %s, and is %s', (path, remote, access) => {
  expect(matchRoute(path, 'erie-network')).toMatchObject({ remote, access });
});

test.each(['/', '/45029', '/maple', '/platforms/45029', '/support-tern'])(
  '%s belongs to no remote',
  (path) => {
    expect(matchRoute(path, 'erie-network')).toBeUndefined();
  },
);

test('no rule is hidden by one above it', () => {
  for (const rule of ROUTES) {
    expect(matchRoute(rule.prefix.replace('{product}', 'tern').replace(':id', '1'), 'tern')).toBe(
      rule,
    );
  }
});

test('a platform may not take the name of a top-level route', () => {
  expect(
    ['MAP', 'api', 'platforms', 'support-any-brand', 'profile'].filter(isReservedPlatformId),
  ).toHaveLength(5);
  expect(['45029', 'maple', 'supporter'].filter(isReservedPlatformId)).toEqual([]);
});
