import { INCOMPLETE } from '../../infra/http/send-stream';
import { createTestApp, type Caller, type TestApp } from '../../testing';
import { ingestSeries } from '../ingest';
import { addBuoy, DAY, HOUR, PAST, TODAY, water, wind } from '../ingest/testing/buoy';
import { streamMoments } from '../observations';
import { PARAMETER_CONFIGURATIONS, setParameterHidden } from '../parameters';
import { addPlatformEvent } from '../platforms';

let t: TestApp;

beforeAll(async () => {
  t = await createTestApp();
});
afterAll(() => t.close());

const get = (id: number, query = '', caller?: Caller) =>
  t.get(`/api/v1/obs-datasets/${id}/obs.csv?${query}`, caller);

async function download(id: number, query = '', caller?: Caller) {
  const reply = await get(id, query, caller);

  expect(reply.statusCode).toBe(200);
  return reply.body.trimEnd().split('\r\n');
}

const upload = (id: number, text: string) =>
  t.app.inject({
    method: 'POST',
    url: `/api/v1/obs-datasets/${id}/imports?filename=download.csv`,
    headers: { ...t.operator.headers, 'content-type': 'text/csv' },
    payload: text,
  });

async function importFile(id: number, text: string) {
  const reply = await upload(id, text);

  expect(reply.json()).toMatchObject({ rejected: [] });
  return reply.json();
}

test('gives each depth a column, in the chosen units, with UTC times and flags', async () => {
  const buoy = await addBuoy(t, { org_platform_id: 'pier-4' });
  await buoy.push([
    wind('2024-07-01T11:00-05:00', 19.5),
    wind('2024-07-01T18:00Z', 0),
    water('2024-07-01T16:00Z', 295.1, { unit: 'K', depth: 1 }),
    water('2024-07-01T16:00Z', 99, { depth: 10.5 }),
  ]);

  const reply = await get(buoy.id, 'units=imperial&startDate=2024-07-01&endDate=2024-07-01');
  expect(reply.headers).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename="pier-4_from_2024-07-01_to_2024-07-01.csv"',
  });
  expect(reply.body.split('\r\n')).toEqual([
    'time (UTC),platform,sea_water_temperature at 1 m (fahrenheit),sea_water_temperature at 1 m flag,sea_water_temperature at 10.5 m (fahrenheit),sea_water_temperature at 10.5 m flag,wind_speed (knots),wind_speed flag',
    expect.stringMatching(/^2024-07-01T16:00:00Z,pier-4,71\.51,1,210\.2,4,37\.90496760259\d*,1$/),
    expect.stringMatching(/^2024-07-01T18:00:00Z,pier-4,,,,,0,[13]$/),
    '',
  ]);

  const units = async (query: string) => (await download(buoy.id, query))[0]!.match(/\w+(?=\))/g);
  expect(await units('')).toEqual(['UTC', 'celsius', 'celsius', 'meters_per_second']);
  expect(await units('units=canonical')).toContain('kelvin');
  expect(await units('units=imperial&temperature=celsius&parameterUnits=wind_speed:mph')).toEqual([
    'UTC',
    'celsius',
    'celsius',
    'miles_per_hour',
  ]);
  expect(await download(buoy.id, 'startDate=2024-07-02')).toHaveLength(1);
});

test.each([
  ['units=furlongs', 400, /^units: /],
  ['parameterUnits=wind_speed', 400, /pairs such as/],
  ['parameterUnits=wind_speed:feet', 400, /feet for wind_speed measures length, not speed/],
  ['parameterUnits=wind:knots', 400, /wind is not a name/],
  ['startDate=2024-02-30', 400, /^startDate: is not a real date/],
  ['startDate=2024-07-02&endDate=2024-07-01', 400, /^endDate: is before startDate/],
  ['parameterIds=999999', 404, /no parameter 999999/],
])('refuses %s, and says why', async (query, status, detail) => {
  const reply = await get((await addBuoy(t)).id, query);

  expect(reply.json()).toMatchObject({ status, detail: expect.stringMatching(detail) });
});

test('leaves out what the viewer may not see', async () => {
  const organizationId = await t.addGroup();
  const member = await t.addUser({ organizationId });
  const buoy = await addBuoy(t, { organization_id: organizationId });
  const testing = { event: 'testing', event_time: new Date((PAST + DAY) * 1000) } as const;

  await addPlatformEvent(t.services, buoy.platform_id, testing);
  await buoy.push([wind(PAST, 3), water(PAST + HOUR, 20), wind(PAST + 2 * DAY, 7.25)]);
  const hidden = (await buoy.parameters()).find(({ depth }) => depth === 0)!.parameter_id;
  await setParameterHidden(t.services, hidden, true);

  expect(await download(buoy.id)).toEqual([
    'time (UTC),platform,wind_speed (meters_per_second),wind_speed flag',
    `2024-07-01T00:00:00Z,${buoy.org_platform_id},3,1`,
  ]);
  expect((await get(buoy.id, `parameterIds=${hidden}`)).statusCode).toBe(404);
  expect(await download(buoy.id, 'collectionStatus=testing')).toEqual(['time (UTC),platform']);

  expect((await download(buoy.id, `parameterIds=${hidden}`, member))[1]).toMatch(/,20,1$/);
  expect((await download(buoy.id, 'collectionStatus=testing', member))[1]).toContain(',7.25,');
  expect((await get(buoy.id, '', member)).headers['cache-control']).toBe('private, no-store');

  const unverified = await addBuoy(t, { organization_id: await t.addGroup({ verified: false }) });
  expect((await get(unverified.id)).statusCode).toBe(404);
});

test('reads a long range in small batches, with the database free in between', async () => {
  const buoy = await addBuoy(t);
  const minutes = Array.from({ length: 25_000 }, (_, index) => PAST + index * 60);
  const times = [...minutes, PAST + 3000 * HOUR, TODAY];
  const values = times.map((_, index) => index % 7);

  await ingestSeries(t.services, buoy.id, [{ standardName: 'wind_speed', times, values }]);
  const parameterIds = (await buoy.parameters()).map(({ parameter_id }) => parameter_id);
  const range = { start: PAST + 30, end: TODAY, status: 'active' } as const;
  const seen: number[] = [];

  for await (const moments of streamMoments(t.db, { parameterIds, ...range })) {
    expect(moments.length).toBeLessThanOrEqual(2000);
    seen.push(...moments.map(({ time }) => time));
    await t.db.transaction().execute((trx) => trx.selectFrom('site').selectAll().execute());
  }
  expect(seen).toEqual(times.slice(1));
});

describe('importing a download', () => {
  async function expectRoundTrip(source: Awaited<ReturnType<typeof addBuoy>>, count: number) {
    const copy = await addBuoy(t, { platform_type: source.platform_type as 'glider' });
    const { body } = await get(source.id, 'units=imperial');

    expect(await importFile(source.id, body)).toMatchObject({ duplicates: count, replaced: 0 });
    expect(await importFile(copy.id, body)).toMatchObject({ accepted: count });

    const [original, again] = [await download(source.id), await download(copy.id)];
    expect(again.map((line) => line.replace(copy.org_platform_id, source.org_platform_id))).toEqual(
      original,
    );
    return original;
  }

  test('gives the same value for every kind of parameter', async () => {
    const buoy = await addBuoy(t);
    const kinds = PARAMETER_CONFIGURATIONS;

    await buoy.push([
      ...kinds.map(({ standard_name, canonical_unit_id: unit }) =>
        wind(PAST, unit === 'kelvin' ? 280.1 : 0.75, { standard_name, depth: 2.5 }),
      ),
      water(PAST, -0.25, { depth: 0 }),
    ]);
    await expectRoundTrip(buoy, kinds.length + 1);

    for (const type of ['csv', 'csvp', 'json']) {
      const { body } = await t.get(`/erddap/tabledap/obs_${buoy.id}.${type}`);

      expect(await importFile(buoy.id, body)).toMatchObject({ duplicates: kinds.length + 1 });
    }
  });

  test('is refused when the download broke off', async () => {
    const buoy = await addBuoy(t);
    await buoy.push([wind(PAST)]);

    const reply = await upload(buoy.id, (await get(buoy.id)).body + INCOMPLETE);
    expect(reply.json()).toMatchObject({
      status: 422,
      detail: expect.stringMatching(/broke off/),
    });
  });

  test("keeps a glider's depths and positions", async () => {
    const glider = await addBuoy(t, { platform_type: 'glider', org_platform_id: 'g1' });
    const fix = { latitude: 43.25, longitude: -87.125 };

    await glider.push([
      water(PAST, 15, { depth: 12.5, ...fix }),
      water(PAST, 15.5, { depth: 2, ...fix }),
      wind(PAST, 12, { standard_name: 'battery_voltage', ...fix }),
      water(PAST + HOUR, 15, { depth: 13 }),
    ]);

    const lines = await expectRoundTrip(glider, 4);
    expect(lines.map((line) => line.split(',').slice(0, 6).join())).toEqual([
      'time (UTC),platform,latitude,longitude,depth (m),sea_water_temperature (celsius)',
      '2024-07-01T00:00:00Z,g1,43.25,-87.125,2,15.5',
      '2024-07-01T00:00:00Z,g1,43.25,-87.125,12.5,15',
      '2024-07-01T01:00:00Z,g1,,,13,15',
    ]);
  });

  test('keeps limits of detection, and dates that have no time', async () => {
    const site = await addBuoy(t, { platform_type: 'sampling_location', org_platform_id: 's1' });

    await site.push([wind(PAST + 15 * HOUR, '>5', { standard_name: 'microcystin' })]);
    await importFile(site.id, 'date,microcystin (ug/L)\n2024-07-15,<0.1\n');

    expect((await expectRoundTrip(site, 2)).slice(1)).toEqual([
      expect.stringMatching(/^2024-07-01T15:00:00Z,s1,>5,\d$/),
      expect.stringMatching(/^2024-07-15,s1,<0\.1,\d$/),
    ]);
  });
});
