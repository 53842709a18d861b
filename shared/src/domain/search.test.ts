import { matchesSearch, searchPlatforms } from './search';

test.each([
  ['ile', 'Île aux Galets', true],
  ['ÎLE', 'Ile aux Galets', true],
  ['put in bay', 'Put-in-Bay Buoy', true],
  ['buoy marys', "St. Mary's Buoy", true],
  ['  ', 'Anything', true],
  ['holland pier', 'Holland Buoy', false],
  ['.*', 'Holland Buoy', false],
])('searching for %j in %j gives %s', (search, name, matches) => {
  expect(matchesSearch(search, [name, null])).toBe(matches);
});

test('an exact id comes first, and the rest by name with numbers in order', () => {
  const platforms = [
    { org_platform_id: 'B10', platform_name: 'Buoy 10' },
    { org_platform_id: 'B12', platform_name: 'buoy 2' },
    { org_platform_id: 'B1', platform_name: 'Zion' },
    { org_platform_id: 'C1', platform_name: 'Alpena' },
  ];

  expect(searchPlatforms(platforms, 'b1').map((one) => one.org_platform_id)).toEqual([
    'B1',
    'B12',
    'B10',
  ]);
});
