import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { feedStatusOf, readBack } from '../testing';
import { createScene, NEWEST_ROWS, rowsEvery, START, type Scene } from './testing/scene';
import { FAULTS } from './testing/stand-in';

const RECENT = '/data/5day2/TSTM4_5day.txt';
const HISTORY = '/data/realtime2/TSTM4.txt';
const TABLE = '/data/stations/station_table.txt';
const ACTIVE = '/activestations.xml';

let scene: Scene;
beforeAll(async () => void (scene = await createScene()));
beforeEach(() => scene.reset());
afterAll(() => scene.close());

const pathsAfter = async (seconds: number) =>
  (await scene.after(seconds)).map(({ path }) => path).sort();

it('polls the newest rows every 10 minutes, and hourly gets those between and those filled in late', async () => {
  const { addStation, after, expectEveryRow, site } = scene;
  const station = addStation('TSTM4', {
    rows: rowsEvery(360, START - HOUR_SECONDS, START + HOUR_SECONDS),
  });
  await after(0);
  station.rows.set(START - 360, '7.7 1.4 12.5');

  expect(await pathsAfter(599)).toEqual([]);
  expect(await pathsAfter(1)).toEqual([NEWEST_ROWS]);
  expect((await readBack(site, 'TSTM4')).series.timestamps.at(-1)).toBe(START + 360);

  expect(await pathsAfter(3000)).toEqual([RECENT, NEWEST_ROWS]);
  await expectEveryRow(station);
  const waves = (await readBack(site, 'TSTM4')).valuesOf('sea_surface_wave_significant_height');
  expect([...waves]).toEqual([[START - 360, 1.4]]);

  expect((await after(HOUR_SECONDS)).map(({ status }) => status)).toEqual([304, 304]);
});

it('fetches no history twice after a restart, and catches up after a long outage', async () => {
  const { addStation, after, expectEveryRow, restart } = scene;
  const station = addStation('TSTM4');
  const stopsMeanwhile = addStation('45901', {
    rows: rowsEvery(DAY_SECONDS, START, START + 6 * DAY_SECONDS),
  });
  await after(0);

  await restart();
  expect(await pathsAfter(60)).toEqual([ACTIVE, NEWEST_ROWS, TABLE]);

  expect(await pathsAfter(3 * DAY_SECONDS)).not.toContain(HISTORY);
  await expectEveryRow(station);

  await restart();
  await after(12 * DAY_SECONDS);
  await expectEveryRow(station);
  await expectEveryRow(stopsMeanwhile);
});

it('falls back to the 45-day file where there is no 5-day one', async () => {
  const station = scene.addStation('TSTM4', { rows: rowsEvery(360, START, START + DAY_SECONDS) });
  scene.ndbc.files.set(RECENT, null);
  await scene.after(0);

  expect(await pathsAfter(HOUR_SECONDS)).toEqual([RECENT, NEWEST_ROWS, HISTORY]);
  await scene.expectEveryRow(station);
});

it.each(Object.keys(FAULTS) as (keyof typeof FAULTS)[])(
  'shows "%s", stores nothing of it, serves the other stations, and soon has it all',
  async (fault) => {
    const { addStation, after, expectEveryRow, ndbc, restart, site } = scene;
    const [troubled, healthy] = [addStation('TSTM4'), addStation('45901')];
    ndbc.faults.set(HISTORY, fault);
    await after(0);

    await expectEveryRow(healthy);
    expect((await readBack(site, 'TSTM4')).series.timestamps).toHaveLength(20);
    expect(await feedStatusOf(site)).toMatchObject({
      pending: 1,
      last_error: expect.stringMatching(`^${HISTORY}: .*${fault}`),
    });

    expect(await pathsAfter(1)).toEqual([HISTORY]);
    expect(await pathsAfter(1)).toEqual([]);

    ndbc.faults.clear();
    await restart();
    await after(1);
    await expectEveryRow(troubled);
    expect(await feedStatusOf(site)).toMatchObject({
      pending: 0,
      last_error: expect.stringContaining(fault),
    });
  },
);

it.each([TABLE, ACTIVE, NEWEST_ROWS])('goes on without %s while it stays broken', async (path) => {
  const { addStation, after, expectEveryRow, ndbc, site } = scene;
  const station = addStation('TSTM4');
  ndbc.faults.set(path, 'file is cut short');

  for (const seconds of [0, 1, 2]) await after(seconds);
  await expectEveryRow(station);
  expect((await feedStatusOf(site)).pending).toBe(1);

  ndbc.faults.clear();
  expect(await after(4)).toContainEqual(expect.objectContaining({ path, status: 200 }));
  expect((await feedStatusOf(site)).pending).toBe(0);
});

it('leaves out a bad line, says so, and keeps the rest of its file', async () => {
  const station = scene.addStation('TSTM4');
  const badTime = START - 10 * DAY_SECONDS;
  station.rows.set(badTime, '4,5 MM 12.5');
  await scene.after(0);

  station.rows.delete(badTime);
  await scene.expectEveryRow(station);
  expect(await feedStatusOf(scene.site)).toMatchObject({
    pending: 0,
    last_error: `${HISTORY}: left out: line 42: WSPD is "4,5", not a number`,
  });
});
