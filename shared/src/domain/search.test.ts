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

const FLEET = [
  { org_platform_id: '45028', platform_name: 'Western Lake Superior' },
  { org_platform_id: '45029', platform_name: 'Holland Buoy' },
  { org_platform_id: 'HLNM4', platform_name: 'Holland' },
  { org_platform_id: 'PIB-1', platform_name: 'Put-in-Bay Buoy' },
  { org_platform_id: 'SJ', platform_name: 'St. Joseph' },
  { org_platform_id: 'RL', platform_name: 'Rolland Reef' },
];

test.each([
  ['45029', ['45029']],
  ['45027', []],
  ['holland', ['HLNM4', '45029']],
  ['hollnad', ['HLNM4', '45029']],
  ['holand buoy', ['45029']],
  ['supperior', ['45028']],
  ['superiar', ['45028']],
  ['hllnd', []],
  ['putinbay', ['PIB-1']],
  ['pib1', ['PIB-1']],
  ['saint joseph', ['SJ']],
  ['constructor', []],
  ['%', []],
])('the search %j finds %j', (search, ids) => {
  expect(searchPlatforms(FLEET, search).map((one) => one.org_platform_id)).toEqual(ids);
});
