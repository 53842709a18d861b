import { GREAT_LAKES } from '@tern/shared/domain';
import fc from 'fast-check';
import { FILTER_STATUSES, OVERLAYS, formatMapState, parseMapState } from './map-state';
import { withParameters } from './map-url';

const DEFAULTS = parseMapState('');
const searchOf = (state, search = '') =>
  new URL(withParameters(search, formatMapState(state)), 'http://site').search;

const keys = fc.uniqueArray(fc.stringMatching(/^[a-z0-9_]{1,12}$/), { maxLength: 3 });
const states = fc.record({
  lake: fc.constantFrom(null, 'all', ...GREAT_LAKES),
  statuses: fc.shuffledSubarray([...FILTER_STATUSES]),
  tags: fc.oneof(
    fc.record({ platforms: keys, weather: keys, org: fc.constant([]), water: keys }),
    fc.record({ platforms: keys, weather: fc.constant([]), org: keys, water: keys }),
  ),
  overlay: fc.constantFrom(null, ...OVERLAYS),
  showsPaths: fc.boolean(),
  favoritesOnly: fc.boolean(),
  viewId: fc.option(fc.integer({ min: 1, max: 999_999_999 })),
  isEditing: fc.boolean(),
});

const PIECES = [
  'platforms:',
  'overlay:',
  '__proto__:',
  'buoy',
  'none',
  'erie',
  'active',
  ',',
  '-',
  ':',
  '%',
  '%E0',
  '1',
];
const junk = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 3 })))
  .map((pieces) => pieces.join('').replaceAll('&', ''));

test('an address is read, and written back as people would type it', () => {
  const search =
    '?lake=erie&status=active,recovered&tags=platforms:buoy-tower,org:34,overlay:omics';
  const state = parseMapState(search);

  expect(state).toMatchObject({
    lake: 'lake-erie',
    statuses: ['active', 'recovered'],
    tags: { platforms: ['buoy', 'tower'], org: ['34'], weather: [], water: [] },
    overlay: 'omics',
  });
  expect(searchOf(state)).toBe(search);
});

test('the defaults need no parameters', () => {
  expect(DEFAULTS).toMatchObject({ overlay: 'surface_water_temperature', showsPaths: true });
  expect(searchOf(DEFAULTS)).toBe('');
});

test.each([
  ['lake=Lake-Huron', { lake: 'lake-huron' }],
  ['status=activated,nonsense,active,', { statuses: ['active'] }],
  ['tags=overlay:none', { overlay: null }],
  ['tags=overlay:fog-bathy-omics', { overlay: 'bathy' }],
  [
    'tags=water:ph--<b>,,moon:full,water:ph-oxygen',
    { tags: { ...DEFAULTS.tags, water: ['ph', 'oxygen'] } },
  ],
  ['lake=baikal&tags=overlay:fog&paths=0&favorites=yes&view=-1&editing=2', {}],
])('%s', (search, expected) => {
  expect(parseMapState(search)).toEqual({ ...DEFAULTS, ...expected });
});

test("every state survives its address, beside another feature's parameters", () => {
  fc.assert(
    fc.property(states, (state) => {
      const search = searchOf(state, '?coords=-81,45,8&share=a%2Bb');

      expect(parseMapState(search)).toEqual(state);
      expect(search).toMatch(/^\?coords=-81,45,8&share=a%2Bb/);
    }),
  );
});

test('a malformed parameter spoils no other, and what is read of it can be written back', () => {
  const names = Object.keys(formatMapState(DEFAULTS));

  fc.assert(
    fc.property(states, fc.constantFrom(...names), junk, (state, name, value) => {
      const others = searchOf(state)
        .slice(1)
        .split('&')
        .filter((pair) => !pair.startsWith(`${name}=`));
      const read = parseMapState([...others, `${name}=${value}`].join('&'));

      expect({ ...formatMapState(read), [name]: null }).toEqual({
        ...formatMapState(state),
        [name]: null,
      });
      expect(parseMapState(searchOf(read))).toEqual(read);
    }),
  );
});

test.each(['weather:wind,org:34', 'org:34,weather:wind'])(
  'an owner clears Weather in %s',
  (tags) => {
    expect(parseMapState(`?tags=${tags}`).tags).toMatchObject({ org: ['34'], weather: [] });
  },
);
