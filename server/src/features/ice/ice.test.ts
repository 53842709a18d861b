import { sql } from 'kysely';
import { createTestApp, type TestApp } from '../../testing';
import { iceReporting } from '../demo/ice-reports';
import { distanceToLakeKm } from '../platforms';
import { writeIceCsv } from './csv';

const PATH = '/api/v1/ice-reports';
const NOW = Math.floor(Date.now() / 1000);
const DAY = 86_400;
const ICE = {
  obs_timestamp: NOW - 60,
  latitude: 46.81,
  longitude: -90.8,
  parameter_id: 4,
  value: 0.15,
  raw_value: 6,
  raw_unit: 'in',
};
const SNOW = { ...ICE, parameter_id: 3, value: 0.05, raw_value: 5, raw_unit: 'cm' };
let t: TestApp;

beforeAll(async () => {
  t = await createTestApp({ env: { TERN_MAX_ICE_REPORTS_PER_DAY: '3' } });
});
beforeEach(() => t.db.deleteFrom('ice_reports').execute());
afterAll(() => t.close());

const submit = (user, ...obs) => t.post('/api/v1/independent-obs', { obs }, user);
const recent = async () => (await t.get(PATH)).json().reports;
const csvLines = async () => (await t.get(`${PATH}.csv`)).body.trimEnd().split('\r\n');
const remove = (url: string, { headers } = t.operator) =>
  t.app.inject({ method: 'DELETE', url, headers });

test("a report is public as a volunteer's, with no author, and outlives the account", async () => {
  const user = await t.addUser();
  const report = (await submit(user, SNOW, ICE)).json();
  const time = new Date(ICE.obs_timestamp * 1000).toISOString();

  expect(report).toEqual({
    ice_report_id: expect.any(Number),
    source: 'volunteer',
    obs_timestamp: time,
    latitude: 46.81,
    longitude: -90.8,
    near: 'Bayfield, WI',
    ice_thickness: 0.1524,
    land_fast: true,
    snow_thickness: 0.05,
    simulated: false,
  });
  expect(await csvLines()).toEqual([
    'report_id,time (UTC),latitude,longitude,near,ice_thickness (m),land_fast,snow_cover,snow_thickness (m),source,note',
    `${report.ice_report_id},${time.replace('.000', '')},46.81,-90.8,"Bayfield, WI",0.1524,true,true,0.05,unchecked volunteer report,does not mean that the ice is safe`,
  ]);
  expect((await t.get('/api/v1/user/export', user)).json().ice_reports).toMatchObject([
    { raw_value: 6, snow_raw_value: 5 },
  ]);

  expect((await remove('/api/v1/user', user)).statusCode).toBe(204);
  expect(await recent()).toEqual([report]);
});

test.each([
  [[{ ...ICE, latitude: 91 }], 'obs[0].latitude'],
  [[{ ...ICE, raw_value: 0 }], 'obs[0].raw_value: must be a positive number'],
  [[{ ...ICE, raw_value: 5e-324, value: 0.001 }], 'obs[0].raw_value: must be a positive number'],
  [[{ ...ICE, raw_unit: 'yd' }], 'obs[0].raw_unit'],
  [[{ ...ICE, value: 6 }], 'obs[0].value: must be in meters, and 6 in is 0.1524 m'],
  [[ICE, { ...SNOW, raw_value: 301, value: 3.01 }], 'obs[1].raw_value: must be at most 300 cm'],
  [[{ ...ICE, obs_timestamp: NOW * 1000 }], 'must not be in the future'],
  [[{ ...ICE, obs_timestamp: NOW - 370 * DAY }], 'must be within the last year'],
  [[{ ...ICE, obs_timestamp: '2026-02-01T10:00' }], 'an ISO time with an offset'],
  [[{ ...ICE, parameter_id: 2 }], 'obs[0].parameter_id: must be 1 (ice)'],
  [[], 'obs: must hold one observation of ice'],
  [[SNOW], 'exactly one observation of ice'],
  [[ICE, ICE], 'exactly one observation of ice'],
  [[ICE, { ...SNOW, latitude: 45 }], 'the snow must have the time and position of the ice'],
])('a bad report is refused by name, and none of it is stored: %#', async (obs, cause) => {
  const reply = await submit(await t.addUser(), ...obs);

  expect(reply.json()).toMatchObject({ status: 422, detail: expect.stringContaining(cause) });
  expect(await csvLines()).toHaveLength(1);
});

test('the daily limit holds for reports sent together, for each user, and lifts after a day', async () => {
  const user = await t.addUser();
  const replies = await Promise.all(
    [41, 42, 43, 44, 45].map((latitude) => submit(user, { ...ICE, latitude })),
  );

  expect(replies.map((reply) => reply.statusCode).sort()).toEqual([201, 201, 201, 429, 429]);
  await remove(`${PATH}/${(await recent())[0].ice_report_id}`);
  expect((await submit(user, ICE)).json().detail).toContain('at most 3 ice reports');
  expect((await submit(await t.addUser(), ICE)).statusCode).toBe(201);

  await sql`update ice_reports set created_at = now() - interval '25 hours'`.execute(t.db);
  expect((await submit(user, ICE)).statusCode).toBe(201);
});

test('a report sent twice is stored once, and a removed one is gone everywhere for good', async () => {
  const user = await t.addUser();
  const report = (await submit(user, ICE)).json();

  expect((await submit(user, ICE)).json()).toEqual(report);
  expect((await remove(`${PATH}/${report.ice_report_id}`)).statusCode).toBe(204);
  expect((await remove(`${PATH}/${report.ice_report_id}`)).statusCode).toBe(404);
  expect((await submit(user, ICE)).statusCode).toBe(409);

  expect(await recent()).toEqual([]);
  expect(await csvLines()).toHaveLength(1);
  expect((await t.get(`${PATH}/all`, t.operator)).json()).toEqual({ reports: [], next: null });
});

test('the map gets the newest of the recent reports, and the file and the pages get all', async () => {
  const add = (count: number, age: string) =>
    sql`insert into ice_reports (obs_timestamp, latitude, longitude, parameter_id, value, raw_value, raw_unit)
      select now() - ${age}::interval, 45, -85, 1, 1, 1, 'm' from generate_series(1, ${count})`.execute(
      t.db,
    );
  const page = async (query = '') => (await t.get(`${PATH}/all${query}`, t.operator)).json();

  await add(12, '15 days');
  expect(await recent()).toEqual([]);
  const first = await page();
  expect([first.reports.length, (await page(`?from=${first.next}`)).reports.length]).toEqual([
    10, 2,
  ]);

  await add(2001, '13 days');
  expect((await t.get(PATH)).json()).toMatchObject({ has_more: true, reports: { length: 2000 } });
  const lines = await csvLines();
  expect([lines.length, new Set(lines).size]).toEqual([2014, 2014]);
});

test('the demo has reports in winter only, on the water, once each and labelled', async () => {
  const seedAt = (time: string) =>
    iceReporting({ services: t.services, now: () => Date.parse(time) / 1000 } as never)().run(0);
  const stored = () => t.db.selectFrom('ice_reports').selectAll().execute();

  await seedAt('2026-02-10T16:00Z');
  const rows = await stored();
  await seedAt('2026-02-10T16:00Z');
  expect(await stored()).toEqual(rows);
  expect(rows.length).toBeGreaterThan(10);
  expect(rows.filter((row) => row.obs_timestamp > new Date('2026-02-10T16:00Z'))).toEqual([]);
  expect(rows.filter((row) => distanceToLakeKm(row.latitude, row.longitude) > 0)).toEqual([]);
  expect((await writeIceCsv(t.db, 'demo').next()).value).toMatch(
    /^.*,data_kind\r\n(.*,simulated\r\n)+$/,
  );

  await seedAt('2026-07-01T00:00Z');
  expect(await stored()).toEqual([]);
});
