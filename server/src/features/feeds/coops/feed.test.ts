import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { readSettings } from '../../../infra/settings';
import { readActiveStations, readStationTable } from '../ndbc/readers/station-lists';
import { lakeStations } from '../ndbc/stations';
import { START, createScene, type Scene } from '../ndbc/testing/scene';
import { listFeeds, registerFeed } from '../state';
import { driveFeed, markersOf, readBack } from '../testing';
import { withLocalFeeds } from '../testing/local-feeds';
import { coopsFeed } from './feed';
import { readFailure, readGauges, readLevels } from './replies';
import { NO_DATA, startCoops, type StandInGauge } from './testing/stand-in';

const LEVEL = 'water_surface_height_above_reference_datum';

let scene: Scene;
let coops: Awaited<ReturnType<typeof startCoops>>;
let work: () => Promise<number>;

function addGauge(id: string, shefcode: string, answer?: StandInGauge['answer']): StandInGauge {
  const levels = new Map(
    Array.from({ length: 74 * 4 }, (_, index) => [
      START - 45 * DAY_SECONDS + index * 6 * HOUR_SECONDS,
      (176 + (index % 90) / 1000).toFixed(3),
    ]),
  );
  const gauge = { id, shefcode, levels, answer };

  coops.gauges.push(gauge);
  return gauge;
}

async function after(seconds: number) {
  scene.clock.seconds += seconds;
  coops.requests.length = 0;
  await work();
}

async function expectEveryLevel(id: string, { levels }: StandInGauge) {
  const due = [...levels].filter(([time, level]) => level && time <= scene.clock.seconds);

  expect((await readBack(scene.site, id)).valuesOf(LEVEL)).toEqual(
    new Map(due.map(([time, level]) => [time, Number(level)])),
  );
}

const status = async () => (await listFeeds(scene.site.db, ['coops']))[0];

describe('against a stand-in', () => {
  beforeAll(async () => {
    const clock = { seconds: START };

    coops = await startCoops(clock);
    scene = await createScene({ TERN_FEEDS: 'ndbc,coops', TERN_COOPS_URL: coops.url }, clock);
  });
  afterAll(() => Promise.all([scene.close(), coops.close()]));

  beforeEach(async () => {
    coops.gauges.length = 0;
    await scene.reset();
    await registerFeed(scene.site.services, 'coops');
    work = await driveFeed(scene.site, coopsFeed, scene.clock);
  });

  it("fetches every station's newest levels and then 45 days, and takes no data for no fault", async () => {
    const gauge = addGauge('9000001', 'AAAM4');

    gauge.levels.set(START - DAY_SECONDS, '');
    addGauge('9000002', 'BBBM4', [200, NO_DATA]);
    addGauge('9000003', 'CCCM4', [400, NO_DATA]);
    await after(0);

    expect(new Set(coops.requests.slice(0, 2).map((query) => query.get('end_date'))).size).toBe(1);
    expect([...(await markersOf(scene.site)).keys()]).toEqual(['AAAM4']);
    expect(await status()).toMatchObject({
      pending: 0,
      last_error: null,
      last_success: expect.any(String),
    });
    await expectEveryLevel('AAAM4', gauge);

    await after(60);
    expect(coops.requests).toEqual([]);
  });

  it('takes revisions, and catches up after a stop', async () => {
    const gauge = addGauge('9000001', 'AAAM4');

    await after(0);
    gauge.levels.set(START - 2 * DAY_SECONDS, '176.111');
    await after(6 * HOUR_SECONDS);
    await expectEveryLevel('AAAM4', gauge);

    gauge.levels.set(START - 40 * DAY_SECONDS, '176.122');
    work = await driveFeed(scene.site, coopsFeed, scene.clock);
    await after(20 * DAY_SECONDS);
    await expectEveryLevel('AAAM4', gauge);
  });

  it.each([
    [200, '{"error":{"message":"Wrong Datum"}}', 'Wrong Datum'],
    [200, '{"data":[{"t":"2026-', 'not whole JSON'],
    [500, '', 'status 500'],
  ])(
    'goes on past a station that answers %s %s, and comes back to it',
    async (code, body, cause) => {
      const bad = addGauge('9000001', 'AAAM4', [code, body]);
      const good = addGauge('9000002', 'BBBM4');

      await after(0);
      await expectEveryLevel('BBBM4', good);
      expect(await status()).toMatchObject({
        pending: 1,
        last_error: expect.stringMatching(`9000001.*${cause}`),
      });

      bad.answer = undefined;
      await after(60);
      await expectEveryLevel('AAAM4', bad);
    },
  );

  it.each(['NDBC', 'CO-OPS', 'neither'])(
    'shows one platform for a shared station when %s is first',
    async (first) => {
      const gauge = addGauge('9000001', 'AAAM4');
      const station = scene.addStation('AAAM4');

      if (first === 'NDBC') await scene.after(0);
      if (first === 'CO-OPS') await after(0);
      await Promise.all([scene.after(0), after(0)]);
      await scene.restart();
      await Promise.all([scene.after(DAY_SECONDS), after(0)]);

      expect((await scene.site.get('/api/v1/obs-dataset-summaries')).json()).toMatchObject([
        { ndbc_id: 'AAAM4' },
      ]);
      expect((await scene.site.get('/api/v1/organizations')).json()).toHaveLength(1);
      await expectEveryLevel('AAAM4', gauge);
      await scene.expectEveryRow(station);
    },
  );

  it("leaves a provider's platform of the same id alone, and still shares its own with NDBC", async () => {
    await scene.site.addPlatform({ org_platform_id: 'aaam4' });
    addGauge('9000001', 'AAAM4');
    scene.addStation('AAAM4');
    await after(0);
    await scene.after(0);

    expect([...(await markersOf(scene.site)).keys()].sort()).toEqual(['COOPS-AAAM4', 'aaam4']);
  });
});

it('leaves out a level that is not a number, and a day that is not in the calendar', () => {
  const rows = [
    ['2026-02-30 00:00', '1'],
    ['2026-03-01 00:00', '1,5'],
    ['2026-03-01 00:06', '0.000'],
  ];
  const { values, problems } = readLevels(
    JSON.stringify({ data: rows.map(([t, v]) => ({ t, v })) }),
  );

  expect([values, problems.length]).toEqual([[0], 2]);
});

it('lets no test app run a feed on its default URL', () => {
  const settings = readSettings({ TERN_MODE: 'live', TERN_FEEDS: 'coops' });

  expect(() => withLocalFeeds(settings)).toThrow('TERN_COOPS_URL');
});

const FOLDER = resolve('../shared/data');
const recording = (path: string) => readFileSync(resolve(FOLDER, path), 'utf8');

(existsSync(FOLDER) ? describe : describe.skip)('on recorded replies', () => {
  it("finds 52 gauges, and each one that has an NDBC station's id is in its place", () => {
    const { gauges } = readGauges(recording('coops/mdapi_stations.json'));
    const stations = lakeStations(
      readStationTable(recording('ndbc/stations/station_table_2023-09.txt')),
      readActiveStations(recording('ndbc/stations/activestations_2025.xml')),
    );
    const degreesApart = gauges.flatMap(({ code, latitude, longitude }) =>
      stations
        .filter(({ id }) => id === code)
        .map((one) => Math.hypot(one.latitude - latitude, one.longitude - longitude)),
    );

    expect(new Set(gauges.map(({ code }) => code)).size).toBe(52);
    expect(gauges.find(({ id }) => id === '9099018')).toMatchObject({
      code: 'MCGM4',
      name: 'Marquette Coast Guard',
    });
    expect(degreesApart.length).toBeGreaterThanOrEqual(35);
    expect(Math.max(...degreesApart)).toBeLessThan(0.05);
  });

  it('reads a month of levels, and the reply that has none', () => {
    const { times, values, problems } = readLevels(
      recording('coops/datagetter_9447130_water_level.json'),
    );
    const none = recording('coops/datagetter_no_data_error.json');

    expect([times[1], values[1], problems]).toEqual([
      Date.parse('2015-01-01T00:06Z') / 1000,
      1.718,
      [],
    ]);
    expect(times.length).toBeGreaterThan(7000);
    expect([readLevels(none).times, readFailure(400, none).isEmpty]).toEqual([[], true]);
  });
});
