import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DAY_SECONDS, GREAT_LAKES, HOUR_SECONDS, frameTime } from '@tern/shared/domain';
import { openFolderBlobs } from '../../../infra/blobs';
import { readTile, topmostAt } from '../../../infra/raster/testing/read-tile';
import { readSettings } from '../../../infra/settings';
import { depthAt } from '../../bathymetry/depth-grid';
import { unpackDepths } from '../../bathymetry/packing';
import { framesOf } from '../../forecast';
import { forecastAt } from '../../forecast/point';
import { flowAt } from '../../forecast/testing/read-flow';
import { FLEET } from '../fleet';
import { createReporter } from '../reports';
import { vectorToward } from '../simulation/place';
import { demoArchive } from './archive';
import { demoDepths } from './depths';

const folder = mkdtempSync(join(tmpdir(), 'tern-test-'));
const blobs = openFolderBlobs(folder);
const archive = demoArchive({ blobs, settings: readSettings({}) });

afterAll(async () => {
  await archive.close!();
  rmSync(folder, { recursive: true });
});

const SUMMER = Date.UTC(2026, 6, 20, 18) / 1000;
const WINTER = Date.UTC(2027, 0, 9, 4) / 1000;

const file = async (lake, time, layer, ending) =>
  Buffer.from(
    (await archive.file({ runId: 'demo-test', lake, time }, layer, `${layer}.${ending}`))!,
  );
const contours = async (lake, time) =>
  readTile(gunzipSync(await file(lake, time, 'temp', 'pbf')), 'temp');

test.each([SUMMER, WINTER])(
  "the fields and look-ups agree with the buoys' readings at %i",
  async (time) => {
    const buoys = FLEET.filter(
      ({ route, faults, intervalMinutes }) => !route && !faults && intervalMinutes <= 20,
    );
    const compared = { water: 0, wind: 0 };

    for (const buoy of buoys) {
      const { lake, longitude, latitude } = buoy;
      const [report] = createReporter(buoy, time).reportsIn({
        after: time - 600,
        until: time + 600,
      });
      const reading = (name: string) =>
        report?.samples.find((one) => one.standardName === name && (one.depthMeters ?? 0) <= 1)
          ?.value;
      const [celsius, speed, from] = [
        'sea_water_temperature',
        'wind_speed',
        'wind_from_direction',
      ].map(reading);
      const point = await forecastAt(archive, buoy, time);
      if (!point.lake) continue;

      if (celsius !== undefined) {
        const band = topmostAt(await contours(lake, time), longitude, latitude)!;
        const kelvin = point.values.sea_water_temperature[point.timestamps.indexOf(time)]!;

        expect(Math.abs((band.min + band.max) / 2 - celsius)).toBeLessThan(0.6);
        expect(Math.abs(kelvin - 273.15 - celsius)).toBeLessThan(0.3);
        compared.water += 1;
      }
      if (speed !== undefined && from !== undefined) {
        const scale = JSON.parse(String(await file(lake, time, 'wind', 'json')));
        const drawn = await flowAt(
          await file(lake, time, 'wind', 'png'),
          scale,
          longitude,
          latitude,
        );
        const { east, north } = vectorToward(from + 180, speed);

        expect(Math.hypot(drawn.east - east, drawn.north - north)).toBeLessThan(0.5 + 0.25 * speed);
        compared.wind += 1;
      }
    }

    expect(Math.min(compared.water, compared.wind)).toBeGreaterThan(10);
  },
);

test('the fields and the beds follow the lakes', async () => {
  const depths = demoDepths();
  const michigan = (await depths.sources())[GREAT_LAKES.indexOf('lake-michigan')];
  const bed = { layout: michigan.layout, depths: unpackDepths((await michigan.load())!) };
  const bands = await contours('lake-michigan', SUMMER);

  await depths.close!();
  expect(topmostAt(bands, -87, 43.5)).toBeDefined();
  expect(depthAt(bed, -87, 43.5)).toBeGreaterThan(3 * depthAt(bed, -87.77, 43.5));

  // Grand Rapids is inside the lake's box.
  expect(topmostAt(bands, -85.67, 42.96)).toBeUndefined();
  expect(depthAt(bed, -85.67, 42.96)).toBeNaN();
  expect(
    (await forecastAt(archive, { longitude: -85.67, latitude: 42.96 }, SUMMER)).lake,
  ).toBeNull();
});

test('at any hour, every lake has every frame from three days back to four ahead', async () => {
  for (let now = SUMMER + 77; now < SUMMER + 8 * HOUR_SECONDS; now += HOUR_SECONDS) {
    const runs = await archive.runs(now);
    const wanted = Array.from(
      { length: 85 },
      (_, step) => frameTime(now - 3 * DAY_SECONDS) + step * 7200,
    );

    for (const lake of GREAT_LAKES) {
      expect(framesOf(runs, lake).map(({ time }) => time)).toEqual(expect.arrayContaining(wanted));
    }
    expect(runs.every(({ issuedAt }) => issuedAt <= now)).toBe(true);
  }
});

test('a stored layer is not made again, and goes with its run', async () => {
  const [{ id: runId }] = await archive.runs(SUMMER);
  const address = { runId, lake: 'lake-ontario', time: SUMMER } as const;
  const made = await archive.file(address, 'water', 'water.png');
  const put = jest.spyOn(blobs, 'put');

  await archive.prune(SUMMER);
  expect(await archive.file(address, 'water', 'water.png')).toEqual(Buffer.from(made!));
  expect(put).not.toHaveBeenCalled();
  expect(await blobs.list('')).toHaveLength(3);

  await archive.prune(SUMMER + 5 * DAY_SECONDS);
  expect(await blobs.list('')).toEqual([]);
});
