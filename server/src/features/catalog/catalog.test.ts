import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createTestApp, type TestApp } from '../../testing';
import { DATASETS } from '../demo/datasets/datasets';
import { seedDatasets } from '../demo/datasets/seed';
import { readActiveStations, readStationTable } from '../feeds/ndbc/readers/station-lists';
import { lakeStations } from '../feeds/ndbc/stations';
import { setParameterHidden } from '../parameters';
import { addPlatformEvent, updatePlatform } from '../platforms';
import { deleteOrphans } from './files/stored-files';

let t: TestApp;
let lab: number;

const get = async (path, query = {}, caller = t.visitor) =>
  t.app.inject({ url: `/api/${path}`, query, headers: caller.headers });
const send = (method, path, payload?, headers = {}) =>
  t.app.inject({
    method,
    url: `/api/${path}`,
    payload,
    headers: { ...t.operator.headers, ...headers },
  });
const publish = async (fields) =>
  (await send('POST', 'v1/datasets', { organization_id: lab, ...fields })).json();
const upload = (id, filename, content) =>
  send('PUT', `v1/datasets/${id}/files?filename=${encodeURIComponent(filename)}`, content);
const titles = async (query, caller?) =>
  (await get('v1/datasets', query, caller)).json().results.map(({ title }) => title);
const push = (platform, observations) =>
  t.post(`/api/v1/obs-datasets/${platform.obs_dataset_id}/obs`, { observations });

const MUSSELS = 'Quagga Mussel Survey 2';
const ICE = 'Glace à l’Île Royale';
const SURVEY = 'Quagga Mussel Survey 10';

beforeAll(async () => {
  t = await createTestApp({
    env: {
      TERN_MAX_FILE_BYTES: '100000',
      TERN_MAX_DATASET_FILES: '3',
      TERN_MAX_GROUP_DATASET_BYTES: '150000',
    },
  });
  lab = await t.addGroup({ name: 'Benthos Lab' });

  await publish({ title: MUSSELS, waters: ['lake-erie'], keywords: ['invasive'] });
  await publish({
    title: ICE,
    description: 'Drilling above the mussels.',
    waters: ['lake-superior'],
  });
  await publish({ title: SURVEY, waters: ['lake-huron'], organization_id: await t.addGroup() });
});
afterAll(() => t.close());

describe('searching the catalogue', () => {
  test.each([
    ['QUAGGA', [MUSSELS, SURVEY]],
    ['quag', [MUSSELS, SURVEY]],
    ['surveys', [MUSSELS, SURVEY]],
    ['qaugga', [MUSSELS, SURVEY]],
    ['ile royale', [ICE]],
    ['drilled', [ICE]],
    ['mussels in lake erie', [MUSSELS]],
    ['benthos invasive', [MUSSELS]],
    ['z', [ICE, MUSSELS, SURVEY]],
    ['zebra', []],
    ["') | !:* \\ &", []],
    ['quagga\0', [MUSSELS, SURVEY]],
  ])('%j finds %j', async (text, found) => {
    expect(await titles({ text, sort: 'name_asc' })).toEqual(found);
  });

  test('a match in the title ranks first, and each sort has its order', async () => {
    expect((await titles({ text: 'mussels' })).at(-1)).toBe(ICE);
    expect(await titles({ sort: 'recent' })).toEqual([SURVEY, ICE, MUSSELS]);
    expect(await titles({ sort: 'oldest' })).toEqual([MUSSELS, ICE, SURVEY]);
    expect(await titles({ sort: 'name_desc', start: 1, size: 1 })).toEqual([MUSSELS]);
  });

  test('filters of one sort widen, those of two narrow, and each has its count', async () => {
    const filters = `lake-erie,lake-huron,org-${lab}`;
    const { results, facets } = (await get('v1/datasets', { filters })).json();

    expect(results).toMatchObject([{ title: MUSSELS }]);
    expect(facets.water.map(({ label, count }) => [label, count])).toEqual([
      ['Lake Erie', 1],
      ['Lake Huron', 0],
      ['Lake Superior', 1],
    ]);
    expect((await get('v1/datasets', { filters: 'erie' })).json().detail).toMatch(/^filters/);
  });

  test.each([
    [{ query: { match_all: {} }, sort: [{ apiso_Title_txt: 'desc' }] }, [SURVEY, MUSSELS, ICE]],
    [{ query: { term: { apiso_OrganizationName_txt: 'Harbor Lab' } } }, [SURVEY]],
    [
      {
        query: {
          bool: {
            must: { query_string: { query: 'quagga' } },
            must_not: [{ terms: { body_of_water_s: ['lake-huron'] } }],
          },
        },
      },
      [MUSSELS],
    ],
    [{ query: { bool: { should: [{ term: { body_of_water_s: 'lake-superior' } }] } } }, [ICE]],
    [{ query: { exists: { field: 'obs_dataset_id_i' } } }, []],
  ])('opensearch answers %j', async (esdsl, found) => {
    const { results, total } = (await get('opensearch', { esdsl: JSON.stringify(esdsl) })).json();

    expect(results.map(({ _source }) => _source.apiso_Title_txt)).toEqual(found);
    expect(total).toBe(found.length);
  });

  test.each([
    ['{', 'must be JSON'],
    ['null', 'must be an object'],
    ['{"aggs":{}}', 'aggs is not supported'],
    ['{"query":{"range":{}}}', 'range is not supported'],
    ['{"query":{"term":{"constructor":1}}}', 'constructor is not supported'],
    ['{"query":{"query_string":{"query":"a OR b"}}}', 'no operators'],
    ['{"sort":{"sys_modified_dt":"up"}}', 'asc or desc'],
  ])('opensearch refuses %s', async (esdsl, cause) => {
    expect((await get('opensearch', { esdsl })).json()).toMatchObject({
      status: 400,
      detail: expect.stringContaining(cause),
    });
  });

  test('opensearch counts from 1', async () => {
    expect((await get('opensearch', { from: 1, size: 2 })).json()).toMatchObject({
      num: 2,
      nextStart: 3,
    });
    expect((await get('opensearch', { from: 3, size: 2 })).json()).toMatchObject({
      num: 1,
      nextStart: -1,
    });
  });
});

describe('publishing', () => {
  test('a change shows in the next search, and a deletion leaves no file', async () => {
    const { id } = await publish({ title: 'Sturgeon', license: 'CC0', start_date: '2020-01-01' });

    await upload(id, 'fish.csv', 'a');
    await send('PUT', `v1/datasets/${id}`, {
      title: 'Walleye',
      links: [{ label: 'Home', url: 'https://example.org/' }],
    });
    expect(await titles({ text: 'walleye' })).toEqual(['Walleye']);
    expect((await get(`v1/datasets/${id}`)).json()).toMatchObject({
      license: 'CC0',
      start_date: '2020-01-01',
    });
    expect((await get(`rest/metadata/item/${id}`)).json()._source).toMatchObject({
      links_s: ['https://example.org/'],
      tern_dataset_id_i: Number(id),
    });

    await send('DELETE', `v1/datasets/${id}`);
    expect(await titles({ text: 'walleye' })).toEqual([]);
    expect(await t.services.blobs.list('datasets/')).toEqual([]);
  });

  test.each([
    [{ title: ' ' }, 'title'],
    [{ description: 'a\0' }, 'description'],
    [{ links: [{ label: 'a', url: 'javascript:alert(1)' }] }, 'url'],
    [{ waters: ['Erie'] }, 'waters'],
    [{ start_date: '2021-02-30' }, 'start_date'],
    [{ start_date: '2021-01-02', end_date: '2021-01-01' }, 'end_date'],
    [{ organization_id: 999_999 }, 'organization_id'],
    [{ tilte: 'a' }, 'tilte'],
  ])('%j is refused by name', async (fields, name) => {
    const { status, detail } = await publish({ title: 'Refused', ...fields });

    expect([400, 422]).toContain(status);
    expect(detail).toContain(name);
  });

  test('a file comes back byte for byte, as an attachment, whatever it holds', async () => {
    const { id } = await publish({ title: 'Pages' });
    const content = Buffer.concat([Buffer.from('<script>1</script>'), Buffer.from([0, 255])]);

    await upload(id, 'Île (1).html', 'earlier');
    await upload(id, 'Île (1).html', content);

    const reply = await get(`v1/datasets/${id}/files`, { filename: 'Île (1).html' });
    expect(reply.rawPayload).toEqual(content);
    expect(reply.headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="_le__1_.html"; filename*=UTF-8''%C3%8Ele%20%281%29.html`,
    });
    expect((await get(`v1/datasets/${id}`)).json().files).toMatchObject([{ size_bytes: 20 }]);
    expect(await t.services.blobs.list('datasets/')).toHaveLength(1);

    for (const name of [
      '../a',
      'a/b',
      'a\\b',
      '.env',
      'a"b',
      'a\r\nb',
      'a\u202etxt.exe',
      'a.',
      '',
    ]) {
      expect((await upload(id, name, 'a')).json().detail).toMatch(/^filename/);
    }
  });

  test('a file past a limit is refused, and the earlier one stays', async () => {
    const { id } = await publish({ title: 'Limits', organization_id: await t.addGroup() });
    const refusal = async (name, bytes) =>
      (await upload(id, name, Buffer.alloc(bytes))).json().detail;

    await upload(id, 'a', Buffer.alloc(90_000));
    expect(await refusal('a', 100_001)).toContain('TERN_MAX_FILE_BYTES');
    expect(await refusal('a', 0)).toContain('empty');
    expect(await refusal('b', 70_000)).toContain('TERN_MAX_GROUP_DATASET_BYTES');
    await upload(id, 'b', 'b');
    await upload(id, 'c', 'c');
    expect(await refusal('d', 1)).toContain('TERN_MAX_DATASET_FILES');

    await t.services.blobs.put('datasets/1000-lost', Buffer.from('a'));
    await deleteOrphans(t.services, Date.now() + 2 * 86_400_000);
    expect(await t.services.blobs.list('datasets/1000-')).toEqual([]);
    expect((await get(`v1/datasets/${id}/files`, { filename: 'a' })).rawPayload).toHaveLength(
      90_000,
    );
  });

  test("an unverified group's dataset is its members' alone, until it is verified", async () => {
    const organizationId = await t.addGroup({ name: 'Newcomers', verified: false });
    const member = await t.addUser({ organizationId });
    const { id, is_public } = await publish({ title: 'Lamprey', organization_id: organizationId });

    expect(is_public).toBe(false);
    expect(await titles({ text: 'lamprey' }, member)).toEqual(['Lamprey']);
    expect((await get('v1/datasets', { text: 'lampery' })).body).not.toMatch(/Lamprey|Newcomers/);
    expect((await get(`v1/datasets/${id}`)).statusCode).toBe(404);

    await t.db.updateTable('organizations').set({ verified_at: new Date() }).execute();
    expect(await titles({ text: 'lamprey' })).toEqual(['Lamprey']);
  });
});

describe("a platform's record", () => {
  const wind = (timestamp, value = 5) => ({ timestamp, standard_name: 'wind_speed', value });

  test('follows its name and what it measures, less hidden parameters', async () => {
    const platform = await t.addPlatform({ org_platform_id: 'R1', platform_name: 'Reef' });
    const time = '2024-07-01T00:00Z';

    expect(await titles({ text: 'reef' })).toEqual(['Reef (R1)']);
    expect((await get(`v1/datasets/obs_${platform.obs_dataset_id}`)).json().end_date).toBeNull();
    await push(platform, [
      wind(time),
      { timestamp: time, standard_name: 'battery_voltage', value: 12 },
    ]);
    await updatePlatform(t.services, platform.platform_id, { platform_name: 'Shoal' });
    expect(await titles({ text: 'battery' })).toEqual(['Shoal (R1)']);

    const parameters = (await get('v1/parameters', { platformId: platform.platform_id })).json();
    const battery = parameters.find(({ standard_name }) => standard_name === 'battery_voltage');
    await setParameterHidden(t.services, battery.parameter_id, true);

    const path = `v1/datasets/obs_${platform.obs_dataset_id}`;
    expect(await titles({ text: 'battery' })).toEqual([]);
    expect((await get(path)).json()).toMatchObject({
      keywords: ['Wind speed'],
      updated: '2024-07-01T00:00:00.000Z',
    });
    expect((await get(`${path}/files`, { filename: 'R1_season_2024.csv' })).body).not.toContain(
      'battery',
    );
    expect((await send('DELETE', path)).statusCode).toBe(409);
  });

  test('has a file for each season from March 1, with a true size or a close estimate', async () => {
    const platform = await t.addPlatform({ org_platform_id: 'R2' });
    const path = `v1/datasets/obs_${platform.obs_dataset_id}`;
    const march = Date.parse('2024-03-01T00:00Z') / 1000;

    await addPlatformEvent(t.services, platform.platform_id, {
      event: 'testing',
      event_time: new Date('2021-01-01'),
    });
    await addPlatformEvent(t.services, platform.platform_id, {
      event: 'activated',
      event_time: new Date('2022-01-01'),
    });
    await push(platform, [
      wind('2021-06-01T00:00Z'),
      wind(march - 1),
      ...Array.from({ length: 1500 }, (_, index) => ({
        timestamp: march + (4500 + index) * 60,
        standard_name: 'wind_speed_of_gust',
        value: (index % 89) / 10,
      })),
      ...Array.from({ length: 6000 }, (_, index) => wind(march + index * 60, (index % 97) / 10)),
    ]);

    const { files, start_date, end_date } = (await get(path)).json();
    const [long, short, ...others] = files;
    const download = async ({ filename }) => (await get(`${path}/files`, { filename })).body;

    expect([start_date, end_date]).toEqual(['2024-02-29', '2024-03-05']);
    expect(others).toEqual([]);
    expect(short).toMatchObject({ filename: 'R2_season_2023.csv', size_is_estimate: false });
    expect(await download(short)).toHaveLength(short.size_bytes);
    expect(long.size_is_estimate).toBe(true);
    expect((await download(long)).split('\n')).toHaveLength(6002);
    expect(long.size_bytes / (await download(long)).length).toBeCloseTo(1, 1);

    for (const filename of ['R2_season_2021.csv', 'R1_season_2024.csv', 'a.csv']) {
      expect((await get(`${path}/files`, { filename })).statusCode).toBe(404);
    }
  });
});

describe('the site search', () => {
  const STATIONS = resolve('../shared/data/ndbc/stations');
  const found = async (query, more = {}) =>
    (await get('v1/search', { query, ...more }))
      .json()
      .results.map(
        ({ platform, place, dataset }) => platform?.org_platform_id ?? place?.name ?? dataset.title,
      );

  test('pages through platforms, places and data as one list', async () => {
    await t.addPlatform({ org_platform_id: 'T1', platform_name: 'Tobermory Dock' });
    await t.addPlatform({
      org_platform_id: 'T2',
      platform_name: 'Cove Island',
      latitude: 45.32,
      longitude: -81.73,
    });

    expect(await found('tobermory', { size: 3 })).toEqual(['T1', 'Tobermory', 'T2']);
    expect(await found('tobermory', { start: 2 })).toEqual(['T2', 'Tobermory Dock (T1)']);
    expect(await found('tobermory', { kind: 'platform', sort: 'name_asc' })).toEqual(['T2', 'T1']);
    expect((await get('v1/search', { query: 'tobermroy' })).json()).toMatchObject({
      counts: { platform: 2, location: 1, data: 1 },
      is_approximate: true,
    });
    expect(await found(' ')).toEqual([]);
  });

  test('takes a word such as "buoy" for a kind of platform, and the rest for a place', async () => {
    const there = { latitude: 48.35, longitude: -89.1, body_of_water: 'lake-superior' };

    await t.addPlatform({ ...there, org_platform_id: 'K1', platform_type: 'moored_buoy' });
    await t.addPlatform({ ...there, org_platform_id: 'K2', platform_type: 'tower' });

    for (const query of ['thunder bay buoy', 'Buoys near Thunder Bay', 'lake superior buoy']) {
      const ids = await found(query, { kind: 'platform' });

      expect(ids).toContain('K1');
      expect(ids).not.toContain('K2');
    }
    expect(await found('thunder bay station')).toEqual(expect.arrayContaining(['K1', 'K2']));
  });

  (existsSync(STATIONS) ? test : test.skip)(
    "finds what a person means among NDBC's stations",
    async () => {
      const read = (name) => readFileSync(resolve(STATIONS, name), 'utf8');
      const stations = lakeStations(
        readStationTable(read('station_table_2023-09.txt')),
        readActiveStations(read('activestations_2025.xml')),
      );

      await t.db
        .insertInto('platforms')
        .values(
          stations.map(({ id, name, latitude, longitude }) => ({
            organization_id: lab,
            org_platform_id: id,
            platform_name: name,
            platform_type: 'tower',
            latitude,
            longitude,
          })),
        )
        .execute();

      expect((await found('45029'))[0]).toBe('45029');
      expect(await found('holland')).toEqual(expect.arrayContaining(['45029', 'HLNM4', 'Holland']));
      expect(await found('holand')).toContain('45029');
      expect((await found('put in bay')).slice(0, 2)).toEqual(['Put-in-Bay', 'SBIO1']);
    },
  );
});

test("the demo's datasets are published once, and each file says that it is simulated", async () => {
  const settings = { ...t.services.settings, maxFileBytes: 1e6, maxGroupDatasetBytes: 1e7 };

  await seedDatasets({ ...t.services, settings });
  await seedDatasets({ ...t.services, settings });

  const { results } = (
    await get('v1/datasets', { text: 'simulated', size: 50 }, t.operator)
  ).json();
  expect(results).toHaveLength(DATASETS.length);

  const path = `v1/datasets/${results[0].id}`;
  const { files } = (await get(path, {}, t.operator)).json();
  expect(files).toHaveLength(3);
  for (const { filename } of files) {
    expect((await get(`${path}/files`, { filename }, t.operator)).body).toContain('simulated');
  }
});
