import { createTestApp, type TestApp } from '../../testing';
import { ingestSeries } from '.';
import { addBuoy, DAY, HOUR, PAST, TODAY, water, wind } from './testing/buoy';

let t: TestApp;

beforeAll(async () => (t = await createTestApp({ env: { TERN_MAX_SERIES_VALUES: '30000' } })));
afterAll(() => t.close());

async function addWindyBuoy(count: number, valueAt: (index: number) => number | null = () => 5) {
  const buoy = await addBuoy(t);
  const times = Array.from({ length: count }, (_, index) => PAST - (count - index) * 600);
  const values = times.map((_, index) => valueAt(index));

  await ingestSeries(t.services, buoy.id, [{ standardName: 'wind_speed', times, values }]);
  return { buoy, times };
}

test('v2/obs lines parameters up oldest first, and v1/obs nests them newest first', async () => {
  const buoy = await addBuoy(t);

  await buoy.push([wind(TODAY, 3), wind(PAST, 1), water(PAST + 600, 0)]);

  const [speed, temperature] = (await buoy.parameters()).map(({ parameter_id }) => parameter_id);
  const range = `obsDatasetId=${buoy.id}&startDate=2024-07-01`;

  expect(await buoy.read(`v2/obs?${range}`)).toEqual([
    {
      obs_dataset_id: buoy.id,
      timestamps: [PAST, PAST + 600, TODAY],
      parameter_obs: { values: { [speed]: [1, null, 3], [temperature]: [null, 273.15, null] } },
      units: { [speed]: 'meters_per_second', [temperature]: 'kelvin' },
      gaps: { [speed]: [], [temperature]: [] },
    },
  ]);
  expect((await buoy.read(`v1/obs?${range}&parameterId=${speed}`))[0].parameters).toEqual([
    {
      parameter_id: speed,
      observations: [
        { timestamp: new Date(TODAY * 1000).toJSON().replace('.000', ''), value: 3, qartod: 1 },
        { timestamp: '2024-07-01T00:00:00Z', value: 1, qartod: 1 },
      ],
    },
  ]);
});

test('several datasets come in one call, an empty one too, and an unknown one is left out', async () => {
  const [full, empty] = [await addBuoy(t), await addBuoy(t)];

  await full.push([wind(PAST)]);

  for (const ids of [`${full.id},${empty.id},999999`, `${full.id}&obsDatasetId=${empty.id}`]) {
    expect(await full.read(`v2/obs?obsDatasetId=${ids}&startDate=2024-07-01`)).toMatchObject([
      { obs_dataset_id: full.id, timestamps: [PAST] },
      { obs_dataset_id: empty.id, timestamps: [] },
    ]);
  }
});

test.each([
  ['startDate=2024-07-01&endDate=2024-07-01', [2, 3, 4]],
  ['startDate=2024-07-01', [2, 3, 4, 5]],
  ['startDate=2024-07-01T00:00:01Z&endDate=2024-07-01T07:00:00-05:00', [3]],
  ['startDate=2024-07-01T14:00:00+02:00&endDate=2024-07-01', [3, 4]],
  ['startDate=2025-01-01&endDate=2025-01-31', []],
])('%s includes its ends', async (query, expected) => {
  const buoy = await addBuoy(t);

  await buoy.push([-1, 0, 12 * HOUR, DAY - 1, DAY].map((after, i) => wind(PAST + after, i + 1)));

  expect(await buoy.values(query)).toEqual([expected]);
});

test.each([
  ['obsDatasetId=1', 'startDate: is required'],
  ['startDate=2024-07-01', 'obsDatasetId: is required'],
  ['obsDatasetId=1;2&startDate=2024-07-01', 'obsDatasetId: must be ids'],
  ['obsDatasetId=1&startDate=2024-02-30', 'startDate: is not a real date'],
  ['obsDatasetId=1&startDate=2024-07-01T10:00', 'startDate: has no time zone'],
  ['obsDatasetId=1&startDate=2024-07-02&endDate=2024-07-01', 'endDate: is before startDate'],
  ['obsDatasetId=1&startDate=2024-07-01&maxPoints=0', 'maxPoints: '],
  ['obsDatasetId=1&startDate=2024-07-01&collectionStatus=all', 'collectionStatus: '],
])('v2/obs?%s names its fault', async (query, detail) => {
  expect((await t.get(`/api/v2/obs?${query}`)).json()).toMatchObject({
    status: 400,
    detail: expect.stringContaining(detail),
  });
});

test('years thin to their peak, their failed spike and their hole', async () => {
  const odd = { 70_000: 31, 70_001: 500 };
  const isInHole = (index: number) => index > 1000 && index < 1036;
  const { buoy, times } = await addWindyBuoy(120_000, (i) =>
    isInHole(i) ? null : (odd[i] ?? i % 7),
  );

  const { timestamps, parameter_obs, gaps } = await buoy.series(
    'startDate=2020-01-01&maxPoints=100',
  );

  expect(timestamps.length).toBeLessThanOrEqual(100);
  expect(Object.values(gaps)).toEqual([[[times[1000], times[1036]]]]);
  expect(timestamps).toEqual(
    expect.arrayContaining([times[0], times[1000], times[1036], times.at(-1)]),
  );
  expect(Object.values(parameter_obs.values)[0]).toEqual(expect.arrayContaining([31, 500]));
});

test('a reply over the limit is refused, and points to maxPoints', async () => {
  const { buoy } = await addWindyBuoy(30_001);

  for (const range of ['startDate=2020-01-01', 'startDate=2020-01-01&maxPoints=40000']) {
    for (const version of ['v1', 'v2']) {
      const reply = await t.get(`/api/${version}/obs?obsDatasetId=${buoy.id}&${range}`);

      expect(reply.json()).toMatchObject({
        status: 422,
        detail: expect.stringMatching(/30,000 values.*maxPoints/),
      });
    }
  }
});

test('v1/obs-datasets-latest gives the last reading within its dates', async () => {
  const site = await addBuoy(t, { platform_type: 'sampling_location' });
  const url = `v1/obs-datasets-latest?platformId=${site.platform_id}`;

  await site.push([9, 1, 2, 4].map((value, week) => wind(PAST + week * 7 * DAY, value)));

  expect(await site.read(url)).toEqual([
    { obs_dataset_id: site.id, platform_id: site.platform_id, last_updated: PAST + 21 * DAY },
  ]);
  expect(await site.read(`${url}&endDate=2024-07-15&includeObservations=true`)).toMatchObject([
    { observations: [{ value: 2, obs_timestamp: '2024-07-15T00:00:00Z' }] },
  ]);
  expect(await site.read(`${url}&startDate=2024-07-02&endDate=2024-07-07`)).toEqual([]);
  expect(await site.read(`${url}&startDate=2024-08-01`)).toEqual([]);
});

test('the catalogue is served in display order, with its groups', async () => {
  const labels = async (path: string) =>
    (await t.get(`/api/v1/${path}`)).json().map(({ display_name }) => display_name.en);

  expect((await labels('parameter-configurations')).slice(0, 6)).toEqual([
    'Water temperature',
    'Wind speed',
    'Wave height',
    'Air temperature',
    'Wind gust',
    'Air pressure',
  ]);
  expect(await labels('parameter-configurations/groups')).toEqual(
    expect.arrayContaining(['Water temp', 'Wind', 'Waves', 'Air']),
  );
});
