import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  DAY_SECONDS,
  HOUR_SECONDS,
  forecastFilePath,
  frameFolder,
  frameTime,
  toIsoTime,
} from '@tern/shared/domain';
import { classicBytes, writeHdf5, type TestFile } from '../../infra/netcdf/testing/write';
import { readTile, topmostAt } from '../../infra/raster/testing/read-tile';
import { createTestApp, type TestApp } from '../../testing';
import { prune } from './prune';
import { writeDraft } from './publish';
import { BOXES, modelFile } from './testing/model-file';
import { flowAt } from './testing/read-flow';
import { inMemory } from '../../infra/netcdf/testing/in-memory';
import { readMesh } from './mesh/mesh';
import { readSurface } from './mesh/surface';

const NOW = frameTime(Date.now() / 1000);
const hours = (...counts: number[]) => counts.map((count) => NOW + count * HOUR_SECONDS);

let site: TestApp;

beforeAll(async () => {
  site = await createTestApp();
});
afterAll(() => site.close());

const pathOf = (name: string) => join(site.services.settings.dataDir, name);

function save(name: string, file: TestFile | string) {
  writeFileSync(pathOf(name), typeof file === 'string' ? file : classicBytes(file));
  return pathOf(name);
}

const send = (paths: string[], issuedAt?: number) =>
  site.post('/api/v1/forecast/import', { paths, issued_at: issuedAt && toIsoTime(issuedAt) });
const json = async (path: string) => (await site.get(`/api/v1/${path}`)).json();
const lakes = async () => (await json('forecast')).lakes;
const pointAt = (latitude: number, longitude: number) =>
  json(`forecast/point?latitude=${latitude}&longitude=${longitude}`);

test('a site with no runs says so', async () => {
  expect(await json('forecast')).toEqual({ simulated: false, lakes: [] });
  expect(await pointAt(42.15, -81.4)).toMatchObject({ lake: null, timestamps: [] });
  expect((await site.get('/api/v1/forecast/point?latitude=&longitude=x')).json().detail).toMatch(
    /latitude: must be a number.*longitude: must be a number/,
  );
});

describe('an imported run', () => {
  let result;

  beforeAll(async () => {
    const file = save('erie.nc', modelFile({ times: hours(-4, -3, -2, 0, 2) }));

    result = (await send([file], NOW - 20 * HOUR_SECONDS)).json();
  });

  test('is listed by its even hours, with its age', async () => {
    const [erie, ...others] = await lakes();

    expect(result.skipped_steps).toBe(1);
    expect(others).toEqual([]);
    expect(erie).toMatchObject({ lake: 'lake-erie', issued_at: hours(-20)[0], is_old: true });
    expect(erie.frames.map(({ time }) => time)).toEqual(hours(-4, -2, 0, 2));
  });

  test("gives the surface's values at any position on the water, or on a pier", async () => {
    const { values, timestamps } = await pointAt(42.15, -81.5);

    expect(timestamps).toEqual(hours(-4, -2, 0, 2));
    expect(
      Object.fromEntries(Object.entries(values).map(([name, [first]]) => [name, first])),
    ).toEqual({
      sea_water_temperature: 285.15,
      sea_water_speed: 0.32,
      sea_water_velocity_to_direction: 90,
      wind_speed: 8.5,
      wind_from_direction: 0,
    });
    expect((await pointAt(41.992, -81.5)).values.sea_water_temperature[0]).toBeCloseTo(284.15, 0);
    expect((await pointAt(41.97, -81.5)).lake).toBeNull();
  });

  test('has contours and flow pictures in the right place, which can be cached for good', async () => {
    const [{ frames }] = await lakes();
    const get = (file) => site.get(`/api/${forecastFilePath('lake-erie', frames[0], file)}`);
    const bandAt = async (layer, longitude = -81.48, latitude = 42.15) =>
      topmostAt(readTile((await get(`${layer}.pbf`)).rawPayload, layer), longitude, latitude);

    expect(await bandAt('temp')).toEqual({ min: 12, max: 12.5 });
    expect(await bandAt('temp', -81.21, 42.29)).toEqual({ min: 15.5, max: 16 });
    expect(await bandAt('temp', -81.8)).toBeUndefined();
    expect(await bandAt('water')).toEqual({ min: 0.3, max: 0.35 });
    expect(await bandAt('wind')).toEqual({ min: 8, max: 9 });

    for (const [layer, east, north] of [
      ['water', 0.32, 0],
      ['wind', 0, -8.5],
    ] as const) {
      const [png, scale] = [await get(`${layer}.png`), (await get(`${layer}.json`)).json()];

      expect(await flowAt(png.rawPayload, scale, -81.4, 42.1)).toEqual({
        east: expect.closeTo(east, 1),
        north: expect.closeTo(north, 1),
        alpha: 255,
      });
      expect(png.headers['cache-control']).toContain('immutable');
    }
  });

  test('is also served as the latest, gzipped, and no file is made up', async () => {
    const folder = (time: number) => `/api/v1/forecast/files/latest/${frameFolder(time)}`;
    const { headers } = await site.app.inject({
      url: `${folder(NOW)}/leofs-temp.pbf`,
      headers: { 'accept-encoding': 'gzip, br' },
    });

    expect(headers).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': 'public, no-cache',
    });
    for (const url of [
      `${folder(hours(4)[0])}/leofs-temp.pbf`,
      `${folder(NOW)}/lsofs-temp.pbf`,
      `${folder(NOW)}/leofs-values.bin`,
    ]) {
      expect((await site.get(url)).statusCode).toBe(404);
    }
  });

  test("continues a buoy's surface readings, and says how far off it was", async () => {
    const buoy = await site.addPlatform({ latitude: 42.15, longitude: -81.5 });
    const water = (timestamp: number, value: number, depth = 1) => ({
      timestamp,
      value,
      depth,
      standard_name: 'sea_water_temperature',
      unit: 'degC',
    });
    const [early, late, last] = hours(-4, -2, 0);

    await site.post(`/api/v1/obs-datasets/${buoy.obs_dataset_id}/obs`, {
      observations: [
        water(early + 600, 11),
        water(late - 600, 12.5),
        water(last, 95), // Fails the gross range test.
        water(last, 6, 20),
        { timestamp: last, standard_name: 'wind_from_direction', value: 350 },
      ],
    });
    const parameters = await json(`parameters?platformId=${buoy.platform_id}`);
    const idAt = (depth) => parameters.find((one) => one.depth === depth).parameter_id;
    const forecastAt = (depth) => json(`parameters/${idAt(depth)}/forecast`);

    expect(await forecastAt(1)).toMatchObject({
      status: 'available',
      values: [285.15, 285.15, 285.15, 285.15],
      error: { count: 2, mean_absolute: 0.75, bias: 0.25 },
    });
    expect((await forecastAt(null)).error).toEqual({ count: 1, mean_absolute: 10, bias: 10 });
    expect(await forecastAt(20)).toMatchObject({ status: 'not_modeled', values: [] });

    await site.db.updateTable('parameters').set({ hide_in_ui: true }).execute();
    expect((await forecastAt(1)).status).toBe(404);
  });
});

test('NetCDF 4 without wind gives Michigan and Huron from one mesh', async () => {
  writeHdf5(
    pathOf('straits.nc'),
    modelFile({ times: hours(0), box: BOXES.lmhofs, hasWind: false }),
  );

  expect((await send([pathOf('straits.nc')])).json().runs).toMatchObject([
    {
      model: 'lmhofs',
      lakes: ['lake-michigan', 'lake-huron'],
      frames: [{ layers: ['temp', 'water'] }],
    },
  ]);
  expect(await pointAt(45.8, -85)).toMatchObject({
    lake: 'lake-michigan',
    values: { wind_speed: [null] },
  });
  expect((await pointAt(45.8, -84.5)).lake).toBe('lake-huron');
});

test('a bad file is named, and leaves nothing of the good ones beside it', async () => {
  const before = [await lakes(), await site.services.blobs.list('')];
  const good = save('good.nc', modelFile({ times: hours(4) }));
  const refusal = async (path: string) => (await send([good, path])).json().detail;

  expect(await refusal(save('page.nc', '<html>'))).toMatch(/^page.nc: it is not a NetCDF file/);
  expect(await refusal(save('hot.nc', modelFile({ times: hours(6), celsius: 900 })))).toMatch(
    /^hot.nc: its temp holds no believable value/,
  );
  expect((await send([good], NOW + DAY_SECONDS)).json().detail).toContain('in the future');
  expect([await lakes(), await site.services.blobs.list('')]).toEqual(before);
});

const RECORDING = resolve('../shared/data/forecast/leofs-20220720-bottom-layers.nc');

(existsSync(RECORDING) ? test : test.skip)(
  "NOAA's bottom layers are not taken for the surface",
  async () => {
    expect((await send([RECORDING])).json().detail).toContain('it has no surface layer');
  },
);

test('replaced frames outlast their run by an hour, and old and unfinished runs go', async () => {
  const { services } = site;
  const [
    {
      frames: [, , old],
    },
  ] = await lakes();
  const oldFile = async () =>
    (await site.get(`/api/${forecastFilePath('lake-erie', old, 'temp.pbf')}`)).statusCode;
  const stored = async (part: string) =>
    (await services.blobs.list('forecast/')).filter((key) => key.includes(part));
  const clock = Date.now() / 1000;

  await send([save('newer.nc', modelFile({ times: hours(0), celsius: 15 }))], NOW);
  expect((await pointAt(42.15, -81.5)).values.sea_water_temperature).toEqual([
    285.15, 285.15, 290.15, 285.15,
  ]);

  // What a crash between the last file and the publication leaves.
  const dataset = inMemory(modelFile({ times: hours(8) }));
  const read = () => readSurface(dataset, { nodes: 49, triangles: 72 }, { step: 0, layer: 1 });
  await writeDraft(
    services,
    {
      id: 'crashed',
      model: 'leofs',
      source: 'glofs',
      issuedAt: NOW,
      mesh: await readMesh(dataset),
      steps: [{ time: hours(8)[0], read }],
    },
    { now: () => clock, signal: new AbortController().signal, onFrame() {} },
  );
  await prune(services, clock);
  expect(JSON.stringify(await lakes())).not.toContain('crashed');
  expect([await oldFile(), (await stored('crashed')).length]).toEqual([200, 8]);

  await prune(services, clock + 7 * HOUR_SECONDS);
  expect([
    await oldFile(),
    await stored('crashed'),
    await stored(`${old.run}/${frameFolder(NOW)}`),
  ]).toEqual([404, [], []]);
  expect((await lakes())[0].frames).toHaveLength(4);

  await prune(services, clock + 5 * DAY_SECONDS);
  expect([await lakes(), await stored('')]).toEqual([[], []]);
});
