import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
} from '@tern/shared/runtime';
import { act, renderHook, waitFor } from '@testing-library/react';
import { pin } from '../testing/pins';
import { useFilters } from './use-filters';

const PINS = [pin(1), pin(2, { body_of_water: 'lake-erie', platform_type: 'glider' })];
const TAGS = [
  { group: 'platforms', key: 'moving', platform_types: ['glider'], switch: 'movingPlatformFilter' },
];
const SWITCHES = { favorites: true, filterFavorites: true, movingPlatformFilter: true };

beforeEach(() => {
  globalThis.fetch = jest.fn(async () => ({ ok: true, json: async () => TAGS }));
});

function open(search: string, { defaultLake = null, switches = {}, selected = undefined } = {}) {
  const site = { brand: { filters: { defaultLake }, switches: { ...SWITCHES, ...switches } } };
  const client = createQueryClient();

  history.replaceState(null, '', `/map${search}`);
  const { result } = renderHook(() => useFilters(PINS, selected, false), {
    wrapper: ({ children }) => (
      <SiteContext value={site}>
        <QueryClientProvider client={client}>
          <BrowserRouter>{children}</BrowserRouter>
        </QueryClientProvider>
      </SiteContext>
    ),
  });

  return result;
}

test("the brand's lake holds until it is cleared, and needs nothing fetched", () => {
  const filters = open('?reading=wind', { defaultLake: 'lake-erie' });

  expect(filters.current.shown).toEqual([PINS[1]]);
  act(() => filters.current.clear());
  expect(filters.current.shown).toEqual(PINS);
  expect(location.search).toBe('?reading=wind&lake=all');
  expect(fetch).not.toHaveBeenCalled();
});

test.each([
  [true, [PINS[1]]],
  [false, PINS],
])('a tag waits for its definition, and follows its switch (%s)', async (isOn, expected) => {
  const filters = open('?tags=platforms:moving', { switches: { movingPlatformFilter: isOn } });

  expect(filters.current.shown).toBeUndefined();
  await waitFor(() => expect(filters.current.shown).toEqual(expected));
});

test('definitions that fail hide no platform, and Retry applies them', async () => {
  fetch.mockResolvedValueOnce({ ok: false, status: 502 });
  const filters = open('?tags=platforms:moving');

  await waitFor(() => expect(filters.current.error?.message).toBe('The server answered 502.'));
  expect(filters.current.shown).toEqual(PINS);
  act(() => filters.current.retry());
  await waitFor(() => expect(filters.current.shown).toEqual([PINS[1]]));
});

test("the open platform stays on the map, and a visitor's link to favorites hides nothing", () => {
  const filters = open('?lake=erie&favorites=1', { selected: PINS[0] });

  expect(filters.current).toMatchObject({ matching: [PINS[1]], shown: [PINS[1], PINS[0]] });
});
