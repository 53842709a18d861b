import { createQueryClient } from '@tern/shared/runtime';
import { createRefresher } from './refresh-queries';

function setUp() {
  const client = createQueryClient();
  const add = (path, params, meta) =>
    client
      .getQueryCache()
      .build(client, { queryKey: ['public', path, params], meta, initialData: [] });
  const queries = {
    fleet: add('fleet', {}, { live: true }),
    one: add('latest', { obsDatasetId: 1 }, { live: true }),
    several: add('series', { obsDatasetId: '12,2' }, { live: true }),
    samples: add('datasets/7/samples', {}, { live: true, obsDatasetId: 7 }),
    parameters: add('parameters', {}, {}),
    news: add('v1/announcements', {}, {}),
    alerts: add('v1/obs-alert-events', {}, {}),
    catalogue: add('catalogue', {}, { fixed: true }),
  };
  const takeOutdated = () =>
    Object.keys(queries).filter((name) => {
      const { isInvalidated } = queries[name].state;

      queries[name].setData([]);
      return isInvalidated;
    });

  return { refresh: createRefresher(client), takeOutdated };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('new readings outdate the fleet and their own datasets only', () => {
  const { refresh, takeOutdated } = setUp();

  refresh({ type: 'readings', obs_dataset_ids: [2] });
  expect(takeOutdated()).toEqual(['fleet', 'several']);

  refresh({ type: 'readings', obs_dataset_ids: [7] });
  expect(takeOutdated()).toEqual(['samples']);
});

test('a burst of readings refetches the fleet at once and once more at its end', () => {
  const { refresh, takeOutdated } = setUp();

  refresh({ type: 'readings', obs_dataset_ids: [9] });
  takeOutdated();
  refresh({ type: 'readings', obs_dataset_ids: [1] });
  expect(takeOutdated()).toEqual(['one']);

  jest.runAllTimers();
  expect(takeOutdated()).toEqual(['fleet']);
});

test('a change of platforms outdates all but the catalogue', () => {
  const { refresh, takeOutdated } = setUp();

  refresh({ type: 'platforms' });
  expect(takeOutdated()).toEqual([
    'fleet',
    'one',
    'several',
    'samples',
    'parameters',
    'news',
    'alerts',
  ]);
});

test.each([
  ['announcements', ['news']],
  ['notifications', ['news', 'alerts']],
])('a change of %s outdates only %j', (type, outdated) => {
  const { refresh, takeOutdated } = setUp();

  refresh({ type });
  expect(takeOutdated()).toEqual(outdated);
});
