import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
  sessionStatus,
  setTokenSource,
} from '@tern/shared/runtime';
import { renderHook, waitFor } from '@testing-library/react';
import { pin } from '../testing/pins';
import { usePublicFleet } from './use-public-fleet';

const glider = (id) => pin(id, { platform_type: 'glider' }).platform;
const voyage = (obs_dataset_id) => ({ properties: { obs_dataset_id } });

test("a member's picture has neither their unverified platform nor their favorites filter", async () => {
  const brand = { filters: {}, switches: { favorites: true, filterFavorites: true } };
  const client = createQueryClient();

  history.replaceState(null, '', '/map?favorites=1');
  sessionStatus.set('signed-in');
  setTokenSource({ current: async () => 'member' });
  globalThis.fetch = async (url, call) => {
    const ids = call?.headers.authorization ? [1, 2] : [1];
    const replies = {
      '/api/v1/platform-markers': ids.map(glider),
      '/api/v1/obs-dataset-trajectories.geojson': { features: ids.map(voyage) },
      '/data/favorites.json': [{ group: 'favorites', key: 'favorites', is_favorite: true }],
    };

    return { ok: true, json: async () => replies[url] ?? [] };
  };

  const { result } = renderHook(() => usePublicFleet('wind_current', 2), {
    wrapper: ({ children }) => (
      <SiteContext value={{ brand, site: { oldDataCutoffHours: 24 } }}>
        <QueryClientProvider client={client}>
          <BrowserRouter>{children}</BrowserRouter>
        </QueryClientProvider>
      </SiteContext>
    ),
  });

  await waitFor(() => expect(result.current.value && client.isFetching()).toBe(0));
  expect(result.current.value).toMatchObject({
    pins: [{ platform: { obs_dataset_id: 1 } }],
    voyages: [voyage(1)],
    selected: undefined,
  });
});
