import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { sql } from 'kysely';
import { createTestApp } from '../../../../testing';
import { registerFeed } from '../../state';
import { driveFeed, readBack } from '../../testing';
import { ndbcFeed } from '../feed';
import { startNdbc, type StandInStation } from './stand-in';

/** Far enough back that a test can move the clock on by weeks, and stay in the past. */
export const START = Math.floor(Date.now() / 1000 / HOUR_SECONDS) * HOUR_SECONDS - 30 * DAY_SECONDS;

export const NEWEST_ROWS = '/data/latest_obs/latest_obs.txt';

/** Rows from `from` to `to`, whose wind speed tells them apart. */
export function rowsEvery(seconds: number, from: number, to: number): Map<number, string> {
  const count = Math.floor((to - from) / seconds) + 1;

  return new Map(
    Array.from({ length: count }, (_, index) => [
      from + index * seconds,
      `${(index % 200) / 10} MM 12.5`,
    ]),
  );
}

export type Scene = Awaited<ReturnType<typeof createScene>>;

/** The real app and feed, pointed at a stand-in NDBC. */
export async function createScene(env: Record<string, string> = {}, clock = { seconds: START }) {
  const ndbc = await startNdbc(clock);
  const site = await createTestApp({
    env: {
      TERN_MODE: 'live',
      TERN_FEEDS: 'ndbc',
      TERN_NDBC_URL: ndbc.url,
      TERN_HOME_ORGANIZATION_NAME: 'Société du Lac',
      TERN_OPERATOR_CONTACT: 'ops@example.org',
      ...env,
    },
  });
  let work = await driveFeed(site, ndbcFeed, clock);

  /** On Lake Michigan, with four rows a day on both sides of the start. */
  function addStation(id: string, details: Partial<StandInStation> = {}): StandInStation {
    const rows = rowsEvery(6 * HOUR_SECONDS, START - 44 * DAY_SECONDS, START + 29 * DAY_SECONDS);
    const station: StandInStation = {
      id,
      name: `Pier ${id}, MI`,
      at: [43, 86.5],
      rows,
      ...details,
    };

    ndbc.stations.push(station);
    return station;
  }

  /** Moves the clock on, lets the feed do what is due, and gives the requests that it made. */
  async function after(seconds: number) {
    clock.seconds += seconds;
    ndbc.requests.length = 0;
    await work();

    return [...ndbc.requests];
  }

  async function expectEveryRow({ id, rows }: StandInStation) {
    const due = [...rows].filter(([time]) => time <= clock.seconds);
    const { valuesOf } = await readBack(site, id);

    expect(valuesOf('wind_speed')).toEqual(
      new Map(due.map(([time, cells]) => [time, parseFloat(cells)])),
    );
  }

  async function restart() {
    work = await driveFeed(site, ndbcFeed, clock);
  }

  /** Back to a first start, which is far quicker than a new database. */
  async function reset() {
    clock.seconds = START;
    ndbc.stations.length = 0;
    ndbc.files.clear();
    ndbc.faults.clear();

    await sql`truncate organizations, feeds, ndbc_archives cascade`.execute(site.db);
    await site.services.notify.publish(site.db, 'platforms', null);
    await registerFeed(site.services, ndbcFeed.name);
    await restart();
  }

  return {
    clock,
    ndbc,
    site,
    addStation,
    after,
    expectEveryRow,
    restart,
    reset,
    close: () => Promise.all([ndbc.close(), site.close()]),
  };
}
