import sharp from 'sharp';
import { createTestApp, type Caller, type TestApp } from '../../testing';
import { OPERATOR } from '../access';
import { listParameters, setParameterHidden } from '../parameters';
import {
  addPlatformEvent,
  addPlatformMessage,
  setPlatformPartners,
  updatePlatform,
  type Platform,
} from '../platforms';
import { setMarkerIcon } from './marker-icons';

const LISTS = ['platform-markers', 'obs-datasets', 'obs-datasets.geojson', 'obs-dataset-summaries'];
const NOW = Math.floor(Date.now() / 1000);

let t: TestApp;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());

async function push({ obs_dataset_id }: Platform, ...readings: object[]) {
  const observations = readings.map((reading) => ({
    timestamp: NOW - 7200,
    standard_name: 'sea_water_temperature',
    value: 288,
    ...reading,
  }));
  const reply = await t.post(`/api/v1/obs-datasets/${obs_dataset_id}/obs`, { observations });

  expect(reply.json().accepted).toBe(readings.length);
}

/** The platform's entry in a whole list, which for a visitor comes through the cache. */
async function entry(list: string, { obs_dataset_id }: Platform, caller?: Caller) {
  const reply = (await t.get(`/api/v1/${list}`, caller)).json();

  return (reply.features ?? reply).find(
    (one: Record<string, Platform> & Platform) =>
      (one.properties ?? one).obs_dataset_id === obs_dataset_id,
  );
}

it('gives a GeoJSON point that names each kind of measurement once', async () => {
  const platform = await t.addPlatform();
  await push(platform, { depth: 1 }, { depth: 10 });

  expect(await entry('obs-datasets.geojson', platform)).toMatchObject({
    geometry: { type: 'Point', coordinates: [-87, 43] },
    properties: {
      platform_id: platform.platform_id,
      platform_event: 'activated',
      body_of_water: 'lake-michigan',
      last_updated_parameter_in_hours: expect.closeTo(2, 0),
      parameters: [{ name_vocabulary: 'cf', standard_name: 'sea_water_temperature' }],
    },
  });
});

it('sums up a platform with its newest message and the event now in force', async () => {
  const platform = await t.addPlatform({ metadata: { summary: 'Mid-lake.' } });
  const { platform_id: id } = platform;

  await addPlatformMessage(t.services, id, 'Old news');
  await addPlatformMessage(t.services, id, 'Mast repaired');
  await setPlatformPartners(t.services, id, [{ name: 'Yacht Club' }]);
  await addPlatformEvent(t.services, id, { event: 'recovered' });
  await addPlatformEvent(t.services, id, {
    event: 'activated',
    event_time: new Date('2999-04-01'),
  });

  expect(await entry('obs-dataset-summaries', platform)).toMatchObject({
    organization_name: 'Harbor Lab',
    summary: 'Mid-lake.',
    is_public: true,
    last_updated: null,
    obs_dataset_message: { message: 'Mast repaired' },
    obs_dataset_partners: [{ partner: { name: 'Yacht Club', url: null } }],
    obs_dataset_platform_assignment: { platform: { platform_event: { event: 'recovered' } } },
  });
});

it('filters by group, dataset and platform', async () => {
  const { organization_id, obs_dataset_id, platform_id } = await t.addPlatform();
  const ids = async (query: string) =>
    (await t.get(`/api/v1/obs-datasets?${query}`)).json().map((one: Platform) => one.platform_id);

  expect(await ids(`orgId=${organization_id}`)).toEqual([platform_id]);
  expect(await ids(`obsDatasetId=${obs_dataset_id}`)).toEqual([platform_id]);
  expect(await ids(`platformId=${platform_id}`)).toEqual([platform_id]);
  expect(await ids(`platformId=${obs_dataset_id}`)).toEqual([]);
});

it('shows a new reading and a move at once, though the list is cached', async () => {
  const platform = await t.addPlatform();
  await push(platform, { depth: 1 });
  await entry('platform-markers', platform);

  await push(platform, { depth: 1, timestamp: NOW - 3600, value: 288.5 });
  expect((await entry('platform-markers', platform)).readings.water.slice(1, 3)).toEqual([
    NOW - 3600,
    288.5,
  ]);

  await updatePlatform(t.services, platform.platform_id, { latitude: 42, longitude: -81.5 });
  expect(await entry('platform-markers', platform)).toMatchObject({
    latitude: 42,
    body_of_water: 'lake-erie',
  });
});

it('answers from the caches just what the database holds, after each kind of change', async () => {
  const [first, second] = [await t.addPlatform(), await t.addPlatform()];
  const plain = await t.addUser();
  // A role in a group with no platforms shows nothing more, but is never answered from a cache.
  const uncached = await t.addUser({ organizationId: await t.addGroup() });
  const paths = [
    ...LISTS.map((list) => `v1/${list}`),
    'v2/obs-latest',
    `v2/obs-latest?obsDatasetId=${first.obs_dataset_id}`,
  ];
  const read = async (path: string, caller: Caller) =>
    (await t.get(`/api/${path}`, caller)).body.replace(/_in_hours":[\d.]+/g, '');
  const changes = [
    () => push(second, { depth: 1 }),
    () => push(first, { depth: 1 }),
    () => push(first, { depth: 1, timestamp: NOW - 60, value: 289 }),
    async () => {
      const [parameter] = await listParameters(t.db, OPERATOR, {
        platformIds: [first.platform_id],
      });
      await setParameterHidden(t.services, parameter!.parameter_id, true);
    },
  ];

  for (const change of changes) {
    await change();
    for (const path of paths) {
      const stored = await read(path, uncached);

      expect([await read(path, t.visitor), await read(path, plain)]).toEqual([stored, stored]);
    }
  }
});

it("shows an unverified group's platform only to its members and site admins", async () => {
  const organizationId = await t.addGroup({ verified: false });
  const platform = await t.addPlatform({ organization_id: organizationId });
  const insiders = [await t.addUser({ organizationId }), t.operator];
  const outsiders = [
    t.visitor,
    await t.addUser({ organizationId: await t.addGroup(), role: 'admin' }),
    await t.addUser({ organizationId, pending: true }),
    await t.addUser({ organizationId, archived: true }),
  ];
  const paths = [
    `platforms/${platform.platform_id}/events`,
    `obs-datasets/${platform.obs_dataset_id}/metadata`,
  ];

  for (const caller of [...insiders, ...outsiders]) {
    const seen = await Promise.all([
      ...LISTS.map(async (list) => Boolean(await entry(list, platform, caller))),
      ...paths.map(async (path) => (await t.get(`/api/v1/${path}`, caller)).statusCode !== 404),
    ]);

    expect(seen).toEqual(Array(6).fill(insiders.includes(caller)));
  }
  expect((await entry('obs-dataset-summaries', platform, t.operator)).is_public).toBe(false);
});

it('leaves a visitor no trace of a parameter from the moment it is hidden', async () => {
  const platform = await t.addPlatform();
  const member = await t.addUser({ organizationId: platform.organization_id });
  await push(platform, { depth: 1 });
  expect((await entry('platform-markers', platform)).readings).toHaveProperty('water');

  const [parameter] = await listParameters(t.db, OPERATOR, { platformIds: [platform.platform_id] });
  await setParameterHidden(t.services, parameter!.parameter_id, true);

  const marker = await entry('platform-markers', platform);
  expect([marker.readings, marker.last_updated]).toEqual([{}, null]);
  expect((await entry('obs-datasets.geojson', platform)).properties.parameters).toEqual([]);
  expect((await entry('platform-markers', platform, member)).readings).toHaveProperty('water');
});

it('keeps testing data off the markers', async () => {
  const platform = await t.addPlatform({ firstEvent: { event: 'testing' } });
  await push(platform, { depth: 1 });

  const marker = await entry('platform-markers', platform);
  expect([marker.platform_event, marker.readings, marker.last_updated]).toEqual([
    'testing',
    {},
    null,
  ]);
});

it("names a group's newest icon on its own markers only, and serves it", async () => {
  const own = await t.addPlatform({ organization_id: await t.addGroup() });
  const other = await t.addPlatform({ organization_id: await t.addGroup() });
  const setIcon = async (background: string) =>
    setMarkerIcon(
      t.services,
      own.organization_id,
      await sharp({ create: { width: 200, height: 100, channels: 3, background } })
        .png()
        .toBuffer(),
    );

  const replaced = await setIcon('teal');
  expect((await entry('platform-markers', own)).marker_icon).toBe(replaced);
  const file = await setIcon('navy');
  expect((await entry('platform-markers', own)).marker_icon).toBe(file);
  expect(await entry('platform-markers', other)).not.toHaveProperty('marker_icon');

  const { rawPayload } = await t.get(`/api/v1/marker-icons/${file}`);
  expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'webp', width: 64 });

  for (const name of [replaced, 'logo.svg', '..%2Foperator.token']) {
    expect((await t.get(`/api/v1/marker-icons/${name}`)).statusCode).toBe(404);
  }
});
