import { latestObservationsQuery } from '@tern/shared/api';
import { renderHook } from '@testing-library/react';
import { useGraph } from './use-graph';

let mockSearch = '';
const mockAsked = [];

jest.mock('@tern/shared/chart', () => ({ useSeriesColor: () => String }));
jest.mock('@tern/shared/runtime', () => ({
  ...jest.requireActual('@tern/shared/runtime'),
  usePreferences: () => null,
  useSearchParams: () => [new URLSearchParams(mockSearch)],
  useQuery: () => ({ data: [{ obs_dataset_id: 28, platform_id: 5 }] }),
  useQueries: ({ queries }) => {
    mockAsked.push(...queries.map(({ queryKey }) => queryKey));
    return {};
  },
}));

test.each(['testing', 'inactive'])('series are looked up among the %s readings', (status) => {
  mockSearch = `collectionStatus=${status}`;
  renderHook(() => useGraph([{ obsDatasetId: 28, parameterId: 363 }]));

  expect(mockAsked).toContainEqual(latestObservationsQuery(28, status).queryKey);
});
