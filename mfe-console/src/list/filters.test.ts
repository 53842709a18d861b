import { CLOCK, hoursAgo, markerOf } from '../testing/markers';
import { filterPlatforms, readListState, sortPlatforms } from './filters';

const FLEET = [
  markerOf({ org_platform_id: 'B10', platform_name: 'alpena', body_of_water: 'lake-huron' }),
  markerOf({ org_platform_id: 'B2', platform_name: 'Côte Buoy', last_updated: hoursAgo(30) }),
  markerOf({
    org_platform_id: 'F1',
    platform_name: 'Belle River',
    platform_type: 'fixed',
    body_of_water: 'lake-st-clair',
  }),
  markerOf({ org_platform_id: 'G1', platform_type: 'glider' }),
  markerOf({ org_platform_id: 'R1', platform_event: 'recovered' }),
  markerOf({
    org_platform_id: 'S1',
    platform_type: 'sampling_location',
    last_updated: hoursAgo(900),
  }),
];

const selectPlatforms = (all, state, clock) =>
  filterPlatforms(sortPlatforms(all, state.sort), state, clock);
const select = (query, lake = null) =>
  selectPlatforms(FLEET, readListState(new URLSearchParams(query), lake), CLOCK);
const idsOf = (...args) =>
  select(...args)
    .platforms.map((one) => one.org_platform_id)
    .join(' ');

test.each([
  ['', 'B2 B10 F1'],
  ['type=all&status=all', 'B2 B10 F1 G1 R1 S1'],
  ['type=moving,sampling_location', 'G1 S1'],
  ['status=activated', 'B10 F1'],
  ['status=unavailable,recovered', 'B2 R1'],
  ['lake=other', 'F1'],
  ['search=cote', 'B2'],
  ['sort=id-desc', 'F1 B10 B2'],
  ['sort=name-asc', 'B10 F1 B2'],
  ['sort=name-desc', 'B2 F1 B10'],
  ['sort=toString&lake=atlantis', 'B2 B10 F1'],
])('?%s lists %s', (query, ids) => {
  expect(idsOf(query)).toBe(ids);
});

test("a regional brand opens on its own lake, which 'all' undoes", () => {
  expect(idsOf('', 'lake-erie')).toBe('B2');
  expect(idsOf('lake=all', 'lake-erie')).toBe('B2 B10 F1');
});

test('a match that the filters keep out is counted', () => {
  expect(select('search=r1')).toEqual({ platforms: [], hiddenCount: 1 });
});

test('favourites start unfiltered, and are found and sorted by their nicknames', () => {
  const favorites = [
    markerOf({ platform_name: 'Alpena', nickname: 'Zebra reef', platform_type: 'glider' }),
    markerOf({ platform_name: 'Belle', nickname: null, platform_event: 'recovered' }),
  ];
  const names = (query) =>
    selectPlatforms(
      favorites,
      readListState(new URLSearchParams(query), 'lake-huron', true),
      CLOCK,
    ).platforms.map((one) => one.platform_name);

  expect(names('sort=name-asc')).toEqual(['Belle', 'Alpena']);
  expect(names('search=zebra')).toEqual(['Alpena']);
  expect(names('search=alpena')).toEqual(['Alpena']);
});
