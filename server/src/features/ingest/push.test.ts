import { sql } from 'kysely';
import { createTestApp, type TestApp } from '../../testing';
import { ingest } from '.';
import { addPlatformEvent } from '../platforms';
import { addBuoy, DAY, HOUR, PAST, TODAY, wind } from './testing/buoy';

let t: TestApp;

beforeAll(async () => (t = await createTestApp({ env: { TERN_MAX_PUSH_READINGS: '200' } })));
afterAll(() => t.close());

/** The readings notices that were sent while the work ran. */
async function notices(work: () => Promise<unknown>) {
  const heard = [];
  const stop = t.services.notify.subscribe('readings', (notice) => heard.push(notice));

  await work().finally(stop);
  return heard;
}

/** Changes whenever a row is written, even with the same content. */
async function rowVersions() {
  const { rows } = await sql`
    select xmin::text from recent_readings union all select xmin::text from packed_days
    union all select xmin::text from latest_readings order by 1`.execute(t.db);

  return rows;
}

test("only the owning group's contributors and admins, and site admins, may push", async () => {
  const buoy = await addBuoy(t);
  const organizationId = buoy.organization_id;
  const statusFor = async (user) => (await buoy.send([], await t.addUser(user))).statusCode;

  expect((await buoy.send([], t.visitor)).statusCode).toBe(401);
  expect(await statusFor({ organizationId: await t.addGroup(), role: 'admin' })).toBe(403);
  expect(await statusFor({ organizationId, role: 'member' })).toBe(403);
  expect(await statusFor({ organizationId, role: 'contributor' })).toBe(200);
  expect(await statusFor({ organizationId, role: 'admin' })).toBe(200);
  expect(await statusFor({ siteAdmin: true })).toBe(200);
});

test('a body that is no list, or is over the limit, is refused whole', async () => {
  const buoy = await addBuoy(t);

  const noList = await buoy.send(wind(PAST));
  const tooLong = await buoy.send(Array(201).fill(wind(PAST)));

  expect(noList.json()).toMatchObject({
    status: 422,
    detail: expect.stringMatching(/^observations/),
  });
  expect(tooLong.json()).toMatchObject({ status: 413, detail: expect.stringContaining('of 200') });
  expect(await buoy.parameters()).toEqual([]);
});

describe.each([
  ['an open day', TODAY],
  ['a sealed day', PAST],
])('in %s', (_, day) => {
  test('the same batch twice writes nothing, and tells nobody', async () => {
    const buoy = await addBuoy(t);
    const batch = [wind(day, 0.1), wind(day + 600, 1 / 3)];

    expect(await notices(() => buoy.push(batch))).toEqual([
      { obsDatasetId: buoy.id, isPublic: true },
    ]);

    const before = await rowVersions();
    const again = async () =>
      expect(await buoy.push(batch)).toMatchObject({ accepted: 0, duplicates: 2, replaced: 0 });

    expect(await notices(again)).toEqual([]);
    expect(await rowVersions()).toEqual(before);
  });

  test('a late reading is merged in, and leaves the latest untouched', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([wind(day, 1), wind(day + 1200, 3)]);
    await buoy.push([wind(day + 600, 2)]);

    expect(await buoy.values()).toEqual([[1, 2, 3]]);
    expect((await buoy.latest())[0].observations).toEqual([
      { timestamp: day + 1200, value: 3, qartod: 1 },
    ]);
  });

  test('a correction replaces the value and its flag, in the latest too', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([wind(day, 99)]);

    expect(await buoy.push([wind(day, 9.9)])).toMatchObject({ accepted: 0, replaced: 1 });
    expect(await buoy.values()).toEqual([[9.9]]);
    expect((await buoy.latest())[0].observations).toMatchObject([{ value: 9.9, qartod: 1 }]);
  });

  test('a failure before the commit leaves no reading and no latest', async () => {
    const buoy = await addBuoy(t);
    const notify = { ...t.services.notify, publish: () => Promise.reject(new Error('lost')) };

    await buoy.push([wind(day, 1)]);

    await expect(ingest({ ...t.services, notify }, buoy.id, [wind(day + 600, 2)])).rejects.toThrow(
      'lost',
    );
    expect(await buoy.values()).toEqual([[1]]);
    expect((await buoy.latest())[0].observations).toMatchObject([{ value: 1 }]);
  });
});

test('the usual interval grows from single pushes, and follows a change of cadence', async () => {
  const buoy = await addBuoy(t);
  const interval = async () => (await buoy.latest())[0].interval_seconds;

  await buoy.push([wind(PAST)]);
  expect(await interval()).toBeNull();

  for (const minutes of [10, 20, 600]) await buoy.push([wind(PAST + minutes * 60)]);
  expect(await interval()).toBe(600);

  await buoy.push(Array.from({ length: 12 }, (_, hour) => wind(PAST + DAY + hour * HOUR)));
  expect(await interval()).toBe(HOUR);
});

test("a reading takes the status of the platform's event at its time", async () => {
  const at = (time: number) => new Date(time * 1000);
  const buoy = await addBuoy(t, { firstEvent: { event: 'recovered', event_time: at(PAST) } });

  await addPlatformEvent(t.services, buoy.platform_id, {
    event: 'activated',
    event_time: at(PAST + DAY),
  });
  await buoy.push([wind(PAST - 1, 1), wind(PAST, 2), wind(PAST + DAY, 3)]);

  expect(await buoy.values()).toEqual([[1, 3]]);
  expect(await buoy.values('startDate=2024-01-01&collectionStatus=inactive')).toEqual([[2]]);
});

test('readings of a platform in testing are announced as not public', async () => {
  const buoy = await addBuoy(t, { firstEvent: { event: 'testing' } });

  expect(await notices(() => buoy.push([wind(PAST)]))).toEqual([
    { obsDatasetId: buoy.id, isPublic: false },
  ]);
});

describe('positions', () => {
  const fix = (time: number, latitude: number, longitude = -87) =>
    wind(time, 5, { latitude, longitude });
  const latitudeOf = async ({ platform_id }) => {
    const query = t.db
      .selectFrom('platforms')
      .select('latitude')
      .where('platform_id', '=', platform_id);

    return (await query.executeTakeFirstOrThrow()).latitude;
  };
  const pathsOf = async (buoy, query = '') => {
    const url = `v1/obs-dataset-trajectories.geojson?obsDatasetId=${buoy.id}&${query}`;

    return (await buoy.read(url)).features.map(({ geometry }) =>
      geometry.coordinates.map(([, y]) => y),
    );
  };

  test('a drifter moves to its newest, and a late one only joins its path', async () => {
    const drifter = await addBuoy(t, { platform_type: 'drifter' });

    await drifter.push([fix(PAST, 43.1), fix(PAST + 2 * HOUR, 43.3), fix(PAST + 3 * HOUR, 0, 0)]);
    await drifter.push([fix(PAST + HOUR, 43.2)]);

    expect(await latitudeOf(drifter)).toBe(43.3);
    expect(await pathsOf(drifter)).toEqual([[43.1, 43.2, 43.3]]);
  });

  test('each voyage is a line of its own, and dates pick among them', async () => {
    const glider = await addBuoy(t, { platform_type: 'glider' });

    await glider.push([0, 1, 9, 10].map((days) => fix(PAST + days * DAY, 34 + days)));

    expect(await pathsOf(glider)).toEqual([
      [34, 35],
      [43, 44],
    ]);
    expect(await pathsOf(glider, 'startDate=2024-07-05')).toEqual([[43, 44]]);
  });

  test('a long path is thinned, and keeps its ends', async () => {
    const glider = await addBuoy(t, { platform_type: 'glider' });
    const fixes = Array.from({ length: 2501 }, (_, i) => fix(PAST + i * 60, 42 + i / 2500));

    await ingest(t.services, glider.id, fixes);

    const [path] = await pathsOf(glider);

    expect([path[0], path.at(-1), path.length < 1000]).toEqual([42, 43, true]);
  });

  test('a moored buoy stays where it is', async () => {
    const buoy = await addBuoy(t);

    await buoy.push([fix(PAST, 44), fix(PAST + HOUR, 45)]);

    expect([await latitudeOf(buoy), await pathsOf(buoy)]).toEqual([43, []]);
  });
});
