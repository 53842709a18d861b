import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { createTestApp, eventually, type TestApp } from '../../../testing';
import { runFeed } from '../runner';
import { driveFeed, markersOf, readBack } from '../testing';
import { erddapFeed } from './feed';
import { connectToServers } from './server';
import { COORDINATES, startErddap, type StandInDataset } from './testing/stand-in';

const PATH = '/api/v1/feeds/erddap/datasets';
const NOW = Math.floor(Date.now() / 1000 / HOUR_SECONDS) * HOUR_SECONDS;
const WATER = { standard_name: 'sea_water_temperature', units: 'degree_C', _FillValue: '-99.9' };

const clock = { seconds: NOW };
let site: TestApp;
let erddap: Awaited<ReturnType<typeof startErddap>>;
let work: () => Promise<number>;

const feed = () => erddapFeed(connectToServers(site.services.settings));
const urlOf = (id: string) => `${erddap.url}/erddap/tabledap/${id}.html`;
const add = (id: string, more = {}) => site.post(PATH, { url: urlOf(id), ...more });
const list = async () => (await site.get(PATH, site.operator)).json();
const remove = (id: number) =>
  site.app.inject({ method: 'DELETE', url: `${PATH}/${id}`, headers: site.operator.headers });

/** Four times a day for 60 days, at heights of -1 and -10 m. */
function buoy(id: string, more: Partial<StandInDataset> = {}): StandInDataset {
  const rows = Array.from(
    { length: 240 },
    (_, index) => NOW - (239 - index) * 6 * HOUR_SECONDS,
  ).flatMap((time) =>
    [-1, -10].map((z) => ({
      time,
      station: 'A',
      latitude: 43,
      longitude: 273,
      z,
      temp: 20 + z,
      wspd: 10,
    })),
  );
  const dataset = {
    global: { title: 'Reef Buoy', institution: 'Harbor College', license: 'CC0' },
    variables: {
      ...COORDINATES,
      station: { type: 'String', cf_role: 'timeseries_id' },
      z: { units: 'm', positive: 'up' },
      temp: WATER,
      wspd: { standard_name: 'wind_speed', units: 'knots' },
    },
    rows,
    ...more,
  };

  erddap.datasets.set(id, dataset);
  return dataset;
}

beforeAll(async () => {
  erddap = await startErddap(clock);
  site = await createTestApp();
});
afterAll(() => Promise.all([site.close(), erddap.close()]));

beforeEach(async () => {
  clock.seconds = NOW;
  await site.db.deleteFrom('erddap_datasets').execute();
  work = await driveFeed(site, feed(), clock);
});

it('previews a dataset, and stores nothing', async () => {
  buoy('seen');

  const preview = (await site.post(`${PATH}/preview`, { url: urlOf('seen') })).json();

  expect(preview.platform).toEqual({
    org_platform_id: 'seen',
    platform_name: 'Reef Buoy',
    platform_type: 'moored_buoy',
    latitude: 43,
    longitude: -87,
  });
  expect(preview.variables).toContainEqual(
    expect.objectContaining({
      name: 'temp',
      role: 'reading',
      unit: 'celsius',
      depth_variable: 'z',
    }),
  );
  expect([
    await list(),
    (await markersOf(site)).size,
    (await site.get('/api/v1/feeds')).json(),
  ]).toEqual([[], 0, []]);
});

it('fills in 45 days at each depth, without fill values, in requests that the server will answer', async () => {
  const { rows } = buoy('deep', { maxRows: 30 });

  erddap.datasets.get('deep')!.variables.station = { type: 'String' };
  rows.at(-1)!.temp = -99.9000015258789;

  const { obs_dataset_id } = (await add('deep')).json();

  expect((await site.get('/api/v1/feeds')).json()[0].pending).toBeGreaterThan(0);
  await work();

  const { valuesOf } = await readBack(site, 'deep');

  expect([1, 10].map((depth) => valuesOf('sea_water_temperature', depth).size)).toEqual([181, 180]);
  expect(valuesOf('sea_water_temperature', 10).get(NOW - DAY_SECONDS)).toBeCloseTo(283.15, 9);
  expect(valuesOf('wind_speed').get(NOW)).toBeCloseTo(5.14444, 5);
  expect((await site.get('/api/v1/feeds')).json()).toMatchObject([
    { name: 'erddap', pending: 0, last_error: null },
  ]);
  expect((await site.get(`/api/v1/obs-datasets/${obs_dataset_id}/metadata`)).json()).toContainEqual(
    {
      attribute_name: 'license',
      attribute_value: 'CC0',
    },
  );
});

it('catches up after an outage and a lost variable, while another dataset goes on', async () => {
  clock.seconds = NOW - 10 * DAY_SECONDS;

  const { variables } = buoy('fails');

  buoy('works');
  await add('fails', { history_days: 1 });
  await add('works', { history_days: 1 });
  await work();

  delete variables.wspd;
  clock.seconds += HOUR_SECONDS;
  await work();
  expect(await list()).toMatchObject([
    { last_error: expect.stringContaining('variable="wspd"') },
    { last_error: null },
  ]);

  work = await driveFeed(site, feed(), clock);
  clock.seconds = NOW;
  await work();
  for (const id of ['fails', 'works']) {
    expect((await readBack(site, id)).valuesOf('sea_water_temperature', 1).size).toBe(45);
  }
});

it('follows a glider, whose readings have their own depths and positions', async () => {
  erddap.datasets.set('glider', {
    global: { cdm_data_type: 'Trajectory' },
    variables: { ...COORDINATES, depth: { units: 'm' }, temp: WATER },
    rows: [0, 1, 2, 3, 4].map((step) => ({
      time: NOW - 400 * DAY_SECONDS + 60 * step,
      latitude: 43 + step / 100,
      longitude: -87,
      depth: 2.5 + step / 10,
      temp: 10,
    })),
  });
  await add('glider');
  await work();

  const { parameters, series } = await readBack(site, 'glider');

  expect([parameters.length, series.timestamps.length]).toEqual([1, 5]);
  expect((await markersOf(site)).get('glider')).toMatchObject({
    platform_type: 'glider',
    latitude: 43.04,
  });
});

it('asks which station is meant, and fills an existing platform with that one alone', async () => {
  const { obs_dataset_id } = await site.addPlatform({ org_platform_id: 'own' });

  buoy('many').rows.push({
    time: NOW,
    station: 'B "2"',
    latitude: 44,
    longitude: -87,
    z: -3,
    temp: 5,
    wspd: null,
  });
  expect((await add('many')).json().detail).toBe(
    `station: must be one of the dataset's 2: A, B "2"`,
  );

  await add('many', { station: 'B "2"', obs_dataset_id });
  await work();
  expect((await readBack(site, 'own')).parameters).toMatchObject([{ depth: 3 }]);
});

it('wakes for a new dataset, refuses it twice, and keeps its readings when it is removed', async () => {
  const stop = new AbortController();
  const running = runFeed(site.services, feed(), stop.signal);

  buoy('brief');

  const { id } = (await add('brief', { history_days: 1 })).json();

  await eventually(async () => expect(await list()).toMatchObject([{ pending: 0 }]));
  stop.abort();
  await running;

  expect((await add('brief')).statusCode).toBe(409);
  expect([(await remove(id)).statusCode, (await remove(id)).statusCode]).toEqual([204, 404]);

  erddap.requests.length = 0;
  clock.seconds += DAY_SECONDS;
  await work();
  expect(erddap.requests).toEqual([]);
  expect((await readBack(site, 'brief')).series.timestamps.length).toBeGreaterThan(0);
});

it.each([
  [{ url: 'buoy 4' }, "url: must be a dataset's address"],
  [{ url: (id: string) => urlOf(id).replace('tabledap', 'griddap') }, 'url: is a grid'],
  [{ url: (id: string) => urlOf(id).replace('//', '//me:secret@') }, 'url: must not hold'],
  [{ url: () => urlOf('gone') }, 'unknown datasetID=gone'],
  [{ variables: { tmep: null } }, 'variables.tmep: is not in the dataset'],
  [{ variables: { temp: { unit: 'knots' } } }, 'measures speed, not temperature'],
  [{ variables: { temp: null, wspd: null } }, 'variables: none can be read'],
  [{ platform: { organization_id: 999_999 } }, 'there is no group'],
])('refuses %j, and names the cause', async (body, cause) => {
  buoy('bad');

  const url = typeof body.url === 'function' ? body.url('bad') : (body.url ?? urlOf('bad'));
  const reply = await add('bad', { ...body, url });

  expect([reply.statusCode, reply.json().detail]).toEqual([422, expect.stringContaining(cause)]);
  expect(await list()).toEqual([]);
});

it('says that warnings are not checked when the weather feed is off', async () => {
  expect((await site.get('/api/v1/weather?latitude=43&longitude=-87')).json().warnings).toEqual({
    status: 'unavailable',
    reason: 'feed_off',
    message: expect.stringContaining('may be in force'),
  });
});
