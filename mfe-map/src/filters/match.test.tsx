import { viewFields } from '../saved-views/view-fields';
import { pin } from '../testing/pins';
import { NO_CHOICES, activeTags, toggleTag } from './choices';
import { countWithTag, matchingPins } from './match';

const BUOY = { group: 'platforms', key: 'buoy', label: 'Buoy', platform_types: ['moored_buoy'] };
const MOVING = { group: 'platforms', key: 'moving', label: 'Moving', platform_types: ['glider'] };
const WIND = { group: 'weather', key: 'wind', label: 'Wind', standard_names: ['wind_speed'] };
const PH = { group: 'water', key: 'ph', label: 'pH', standard_names: ['ph'] };
const CLUB = { group: 'org', key: '2', label: 'Club', organization_id: 2 };
const MINE = { group: 'favorites', key: 'mine', label: 'My Favorites', is_favorite: true };
const OMICS = { group: 'overlay', key: 'omics', label: 'Omics' };

const definitions = [BUOY, MOVING, WIND, PH, CLUB, MINE, OMICS];
const measured = new Map([
  [1, new Set(['wind_speed', 'ph'])],
  [2, new Set(['wind_speed'])],
]);
const PINS = [
  pin(1),
  pin(2, { platform_type: 'tower', body_of_water: 'lake-erie', platform_event: 'recovered' }),
  { ...pin(3, { platform_type: 'glider', organization_id: 2 }), favorite: { nickname: null } },
  pin(4, { body_of_water: 'lake-st-clair' }),
];

const choose = (tags = {}, rest = {}) => ({
  ...NO_CHOICES,
  tags: { ...NO_CHOICES.tags, ...tags },
  ...rest,
});

test.each([
  ['nothing', choose(), [1, 2, 3, 4]],
  ['a lake', choose({}, { lake: 'lake-erie' }), [2]],
  ['a status', choose({}, { statuses: ['active', 'inactive'] }), [1, 3, 4]],
  ['either of two types', choose({ platforms: ['buoy', 'moving'] }), [1, 3, 4]],
  ['what is measured', choose({ weather: ['wind'] }), [1, 2]],
  ['two groups at once', choose({ weather: ['wind'], water: ['ph'] }), [1]],
  ['an owner', choose({ org: ['2'] }), [3]],
  ['favorites', choose({}, { favoritesOnly: true }), [3]],
  ['an unknown tag', choose({ platforms: ['raft'], org: ['99'] }), [1, 2, 3, 4]],
])('choosing %s', (_name, choices, ids) => {
  const matching = matchingPins(PINS, choices, { definitions, measured });

  expect(matching.map(({ platform }) => platform.obs_dataset_id)).toEqual(ids);
});

test('a weather tag clears the owners, and an owner the weather, but removing one clears nothing', () => {
  const both = choose({ weather: ['wind'], org: ['2'] });

  expect(toggleTag(WIND, choose({ org: ['2'], water: ['ph'] })).tags).toEqual(
    choose({ weather: ['wind'], water: ['ph'] }).tags,
  );
  expect(toggleTag(CLUB, choose({ weather: ['wind'] })).tags).toEqual(choose({ org: ['2'] }).tags);
  expect(toggleTag(WIND, both).tags).toEqual(choose({ org: ['2'] }).tags);
});

test("a tag's count leaves out its own group, and what choosing it would clear", () => {
  const count = (tag, choices) => countWithTag(PINS, tag, choices, { definitions, measured });

  expect(count(MOVING, choose({ platforms: ['buoy'] }))).toBe(1);
  expect(count(BUOY, choose({ platforms: ['buoy'], weather: ['wind'] }))).toBe(1);
  expect(count(CLUB, choose({ weather: ['wind'] }))).toBe(1);
});

test('removing the Moving tag brings the paths back', () => {
  expect(activeTags(definitions, choose({ platforms: ['moving'] }))).toMatchObject([
    { label: 'Moving', hasPathsSwitch: true, removal: { showsPaths: true } },
  ]);
});

describe('a saved view', () => {
  const camera = { longitude: -81, latitude: 42, zoom: 8 };

  test('keeps the place and every lasting parameter, and says them in words', () => {
    const choices = choose({ platforms: ['buoy'] }, { lake: 'lake-erie', favoritesOnly: true });
    const search = '?lake=erie&reading=wind&platform=B1&view=3&editing=1&share=x';

    expect(viewFields(search, camera, { choices, overlay: 'omics', definitions })).toEqual({
      name: 'Lake Erie, My Favorites, Buoy',
      query: 'lake=erie&reading=wind&coords=-81,42,7',
      summary: 'Lake Erie · My Favorites · Buoy · Omics overlay',
    });
  });

  test.each(['', 'x'])('shortens long words between characters', (start) => {
    const view = {
      choices: choose({ org: ['2'] }),
      overlay: null,
      definitions: [{ ...CLUB, label: start + '🌊'.repeat(200) }],
    };
    const { name, summary } = viewFields('', camera, view);

    expect(name).toMatch(/🌊…$/u);
    expect(summary).toMatch(/🌊…$/u);
    expect(summary.length).toBeLessThanOrEqual(300);
  });
});
