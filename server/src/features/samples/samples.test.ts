import { createTestApp, type TestApp } from '../../testing';
import { ensureOrganization } from '../access';
import { addBuoy, DAY, PAST } from '../ingest/testing/buoy';
import { setParameterHidden } from '../parameters';

const NOON = PAST + DAY / 2;
const LATER = PAST + 30 * DAY + 900;

const found = (timestamp: number, standard_name: string, value: unknown, depth = 1) => ({
  timestamp,
  standard_name,
  value,
  depth,
});

let t: TestApp;

async function addSite(changes = {}) {
  const site = await addBuoy(t, { platform_type: 'sampling_location', ...changes });
  const path = `v1/obs-datasets/${site.id}/samples`;

  await site.push([
    found(NOON, 'diatoms_abundance', 70),
    found(NOON, 'lyngbya_abundance', 30),
    found(NOON, 'microcystin', '<0.1'),
    found(LATER, 'diatoms_abundance', 40),
    found(LATER, 'diatoms_abundance', 90, 8),
    found(LATER + DAY, 'sea_water_turbidity', 3),
  ]);

  return {
    ...site,
    samples: (query = '') => site.read(`${path}?${query}`),
    describe: (...samples: object[]) =>
      t.app.inject({
        method: 'PUT',
        url: `/api/${path}`,
        payload: { samples },
        headers: t.operator.headers,
      }),
    onMap: async (query = '') => site.read(`v1/omics-sites?obsDatasetId=${site.id}&${query}`),
  };
}

beforeAll(async () => {
  t = await createTestApp({
    env: { TERN_MAX_PUSH_SAMPLES: '3', TERN_OMICS_ORGANIZATION_ID: '34' },
  });
});
afterAll(() => t.close());

it('makes a sample of each time and depth, with the details that were sent for it', async () => {
  const site = await addSite();

  await site.describe({ timestamp: '2024-07-01', depth: 1, size_frac_up: 5 });
  await site.describe(
    { timestamp: '2024-07-01', depth: 1, depth_min: 0, depth_max: 2, size_frac_up: 0.22 },
    { timestamp: LATER, size_frac_up: 3 },
    { timestamp: LATER, depth: 8, depth_min: 7, depth_max: 9 },
  );
  const samples = await site.samples();

  expect(samples).toMatchObject([
    { timestamp: NOON, date_only: true, depth: 1, depth_min: 0, depth_max: 2, size_frac_up: 0.22 },
    { timestamp: LATER, depth: 1, depth_min: null, size_frac_up: 3 },
    { timestamp: LATER, depth: 8, depth_min: 7, size_frac_up: 3 },
  ]);
  expect(samples[0].results).toMatchObject({
    diatoms_abundance: { value: 70 },
    microcystin: { value: 0.1, qualifier: '<' },
  });
  expect(samples[1].date_only).toBeUndefined();
  expect(await site.samples('startDate=2024-07-02')).toHaveLength(2);

  const [latest] = await site.read(
    `v1/obs-datasets-latest?platformId=${site.platform_id}&endDate=2024-07-01&includeObservations=true`,
  );

  expect(latest.observations[0].obs_timestamp).toBe('2024-07-01');
  expect(latest.samples).toEqual([{ ...samples[0], results: undefined }]);
});

it('gives the map the newest, shallowest sample within the dates, never a mix of two', async () => {
  const site = await addSite();
  const resultsOf = async (query?: string) => (await site.onMap(query)).sites[0]?.sample.results;

  expect(await resultsOf()).toEqual({ diatoms_abundance: expect.objectContaining({ value: 40 }) });
  expect(Object.keys(await resultsOf('endDate=2024-07-01'))).toHaveLength(2);
  expect(Object.keys(await resultsOf('kind=toxin'))).toEqual(['microcystin']);
  expect(await resultsOf('startDate=2024-07-02&endDate=2024-07-20')).toBeUndefined();
  expect(await resultsOf('kind=toxin&startDate=2024-07-02')).toBeUndefined();
  expect(
    (await t.get('/api/v1/omics-sites?startDate=2024-07-02&endDate=2024-07-01')).statusCode,
  ).toBe(400);
  expect((await (await addSite({ platform_type: 'esp_site' })).onMap()).sites).toEqual([]);
});

it("credits the omics group, and shows other groups' sites too", async () => {
  await ensureOrganization(t.services, { id: 34, name: 'Survey' });
  const own = await addSite({ organization_id: 34 });
  const other = await addSite({ organization_id: await t.addGroup() });

  expect((await own.onMap()).program).toMatchObject({ organization_id: 34 });
  expect(await other.onMap()).toMatchObject({
    program: null,
    sites: [{ obs_dataset_id: other.id }],
  });
});

it("keeps hidden parameters and an unverified group's samples from the public", async () => {
  const site = await addSite();
  const [{ results }] = await site.samples();
  const unseen = await addSite({ organization_id: await t.addGroup({ verified: false }) });

  await setParameterHidden(t.services, results.lyngbya_abundance.parameter_id, true);

  expect(
    JSON.stringify([await site.samples(), await site.onMap('endDate=2024-07-01')]),
  ).not.toContain('lyngbya');
  expect((await unseen.onMap()).sites).toEqual([]);
  expect((await t.get(`/api/v1/obs-datasets/${unseen.id}/samples`)).statusCode).toBe(404);
});

it.each([
  [[{ timestamp: '2024-02-30' }], 422, /samples\.1: .*not a real date/],
  [[{ timestamp: NOON * 1000 }], 422, /milliseconds/],
  [[{ timestamp: NOON, depth_min: 3, depth_max: 1 }], 422, /depth_max.*less than depth_min/],
  [[{ timestamp: NOON, pore: 3 }], 422, /pore/],
  [Array(3).fill({ timestamp: NOON }), 413, /limit of 3/],
])('refuses the details %j, and saves none', async (bad, status, detail) => {
  const site = await addSite();
  const reply = await site.describe({ timestamp: NOON, size_frac_up: 1 }, ...bad);

  expect([reply.statusCode, reply.json().detail]).toEqual([status, expect.stringMatching(detail)]);
  expect((await site.samples())[0].size_frac_up).toBeNull();
});
