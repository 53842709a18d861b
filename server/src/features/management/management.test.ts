import sharp from 'sharp';
import { createTestApp, type Caller, type TestApp } from '../../testing';

let t: TestApp;

beforeAll(async () => {
  t = await createTestApp();
});
afterAll(() => t.close());

const NOW = Math.floor(Date.now() / 1000);
const ago = (hours: number) => NOW - hours * 3600;
const iso = (time: number) => new Date(time * 1000).toISOString();

async function setUp(fields = {}) {
  const firstEvent = { event: 'activated', event_time: new Date(ago(500) * 1000) } as const;
  const platform = await t.addPlatform({ firstEvent, ...fields });
  const { obs_dataset_id: id, platform_id, organization_id: organizationId } = platform;
  const admin = await t.addUser({ organizationId, role: 'admin' });
  const send = (method, url: string, payload?, { headers }: Caller = admin) =>
    t.app.inject({ method, url: `/api/v1/${url}`, payload, headers });
  const read = async (url: string, caller?: Caller) => (await t.get(`/api/${url}`, caller)).json();

  return {
    id,
    admin,
    read,
    events: (method, payload?, path = '') =>
      send(method, `platforms/${platform_id}/events${path}`, payload),
    dataset: (method, path: string, payload?, caller?: Caller) =>
      send(method, `obs-datasets/${id}${path}`, payload, caller),
    summary: async () => (await read(`v1/obs-dataset-summaries?obsDatasetId=${id}`))[0],
    push: (hours: number[], extra = (_hour: number) => ({})) =>
      t.post(`/api/v1/obs-datasets/${id}/obs`, {
        observations: hours.map((hour) => ({
          standard_name: 'wind_speed',
          timestamp: ago(hour),
          value: 5 + (hour % 3) / 10,
          ...extra(hour),
        })),
      }),
    async hoursOf(status: string, caller?: Caller) {
      const query = `obsDatasetId=${id}&collectionStatus=${status}`;
      const [series] = await read(`v2/obs?${query}&startDate=2000-01-01`, caller);
      const [latest] = await read(`v2/obs-latest?${query}`, caller);

      expect(latest?.parameters[0]?.observations[0].timestamp).toBe(series.timestamps.at(-1));
      return series.timestamps.map((time: number) => (NOW - time) / 3600);
    },
  };
}

test('a back-dated event relabels stored readings up to the next event, and removing it undoes that', async () => {
  const buoy = await setUp();

  await buoy.push([200, 100, 99, 50, 2, 1]);
  await buoy.events('POST', { event: 'recovered', event_time: iso(ago(2)) });
  const test = await buoy.events('POST', { event: 'testing', event_time: iso(ago(99)) });
  await t.runJobs();

  expect(await buoy.hoursOf('active')).toEqual([200, 100]);
  expect(await buoy.hoursOf('testing')).toEqual([]);
  expect(await buoy.hoursOf('testing', buoy.admin)).toEqual([99, 50]);
  expect(await buoy.hoursOf('inactive')).toEqual([2, 1]);
  expect((await buoy.summary()).last_updated).toBe(ago(100));

  await buoy.events('DELETE', undefined, `/${test.json().platform_event_id}`);
  await t.runJobs();

  expect(await buoy.hoursOf('active')).toEqual([200, 100, 99, 50]);
  expect(await buoy.hoursOf('testing', buoy.admin)).toEqual([]);
});

test("a back-dated test takes a drifter's positions out of public view", async () => {
  const drifter = await setUp({ platform_type: 'drifter' });

  await drifter.push([3, 1], (hour) => ({ latitude: 43 + hour / 10, longitude: -87 }));
  await drifter.events('POST', { event: 'testing', event_time: iso(ago(2)) });
  await t.runJobs();

  expect((await drifter.summary()).deployment_site.latitude).toBe(43.3);
});

test('a clock a little ahead means now, a later date waits, and a far one is refused', async () => {
  const buoy = await setUp();
  const current = async () =>
    (await buoy.summary()).obs_dataset_platform_assignment.platform.platform_event.event;

  await buoy.events('POST', { event: 'recovered', event_time: iso(NOW + 120) });
  await buoy.events('POST', { event: 'activated', event_time: iso(ago(-48)) });
  expect(await current()).toBe('recovered');

  for (const event_time of ['2206-01-01T00:00:00Z', '0026-01-01T00:00:00Z', '2026-05-09T10:00']) {
    const reply = await buoy.events('POST', { event: 'testing', event_time });

    expect(reply.json().detail).toMatch(/^event_time: must be/);
  }
});

test('health counts reports, finds gaps, and names the test behind a flag', async () => {
  const buoy = await setUp();

  await buoy.push([23, 22, 21, 20, 19, 12, 11, 10, 9, 8, 7], (hour) =>
    hour === 7 ? { value: 500 } : {},
  );
  const health = await buoy.read(`v1/obs-health?obsDatasetId=${buoy.id}`, buoy.admin);

  expect(health).toMatchObject({
    report_count: 11,
    expected_count: 24,
    interval_seconds: 3600,
    gaps: [
      [ago(19), ago(12)],
      [ago(7), health.end],
    ],
    parameters: [{ doubt: { timestamp: ago(7), test: 'gross_range' } }],
  });
  expect(health.parameters[0].flags.filter((flag: number) => flag !== 9)).toHaveLength(11);

  await buoy.events('POST', { event: 'recovered', event_time: iso(ago(6)) });
  const recovered = await buoy.read(`v1/obs-health?obsDatasetId=${buoy.id}`, buoy.admin);

  expect(recovered.gaps).toEqual([[ago(19), ago(12)]]);
});

test('removing a message brings no earlier one back', async () => {
  const buoy = await setUp();

  expect((await buoy.dataset('POST', '/messages', { message: ' \n' })).statusCode).toBe(422);
  await buoy.dataset('POST', '/messages', { message: 'First' });
  const second = (await buoy.dataset('POST', '/messages', { message: '<b>Second' })).json();

  expect((await buoy.summary()).obs_dataset_message).toEqual(second);
  await buoy.dataset('DELETE', `/messages/${second.obs_dataset_messages_id}`);
  expect((await buoy.summary()).obs_dataset_message).toBeNull();
});

test('consent needs its identifier, which only a site admin can change afterwards', async () => {
  const buoy = await setUp();
  const put = (body: object, caller?: Caller) => buoy.dataset('PUT', '', body, caller);
  const setCode = (attribute_value: string, caller?: Caller) =>
    buoy.dataset(
      'POST',
      '/metadata',
      [{ attribute_name: 'wmo_platform_code', attribute_value }],
      caller,
    );
  const detail = async (reply) => (await reply).json().detail;

  expect(await detail(put({ ndbc_sharing: true }))).toContain('NDBC ID');
  expect(await detail(put({ ncei_archiving: true }))).toContain('WMO Platform Code');
  expect(await detail(setCode('45'))).toContain('5 or 7 digits');

  await setCode('4500026');
  await put({ ndbc_id: 'abcm4', ndbc_sharing: true, ncei_archiving: true });
  expect(await buoy.summary()).toMatchObject({
    ndbc_id: 'ABCM4',
    ndbc_sharing: true,
    ncei_archiving: true,
  });

  expect(await detail(put({ ndbc_id: '45026' }))).toContain('once it is set');
  expect(await detail(setCode(''))).toContain('once it is set');
  expect(await detail(put({ org_platform_id: 'other' }))).toContain('cannot change');
  expect(await detail(setCode('', t.operator))).toContain('while NCEI archiving is on');
  expect((await put({ ndbc_id: '45026' }, t.operator)).statusCode).toBe(204);

  const station = await setUp({ source: 'ndbc', ndbc_id: '45001' });
  expect(await detail(station.dataset('PUT', '', { ndbc_id: '45002' }, t.operator))).toContain(
    'feed',
  );
});

test('links must be web addresses without a password', async () => {
  const buoy = await setUp();

  for (const url of ['javascript:alert(1)', 'example.org', 'https://me:secret@example.org/a.jpg']) {
    expect((await buoy.dataset('PUT', '', { webcam_url: url })).statusCode).toBe(422);
    expect((await buoy.dataset('POST', '/partners', { name: 'Trust', url })).statusCode).toBe(422);
  }
});

test('a logo that a partner and a featured business share stays until neither shows it', async () => {
  const buoy = await setUp();
  const create = { width: 90, height: 30, channels: 3, background: 'navy' } as const;
  const png = await sharp({ create }).png().toBuffer();
  const marina = { name: 'Marina', details: 'Fuel' };
  const { business_id } = (await t.post('/api/v1/featured-businesses', marina)).json();
  const { partner_id } = (await buoy.dataset('POST', '/partners', { name: 'Marina' })).json();
  const business = (method, path: string, payload?) =>
    t.app.inject({
      method,
      url: `/api/v1/featured-businesses/${path}`,
      headers: t.operator.headers,
      payload,
    });
  const logos = () => t.services.blobs.list('partner-logos/');

  expect((await business('PUT', '99999/logo', png)).statusCode).toBe(404);
  expect(await logos()).toEqual([]);

  await business('PUT', `${business_id}/logo`, png);
  await buoy.dataset('PUT', `/partners/${partner_id}/logo`, png);
  await business('DELETE', `${business_id}/logo`);
  expect(await logos()).toHaveLength(1);

  await business('PUT', `${business_id}/logo`, png);
  await buoy.dataset('DELETE', `/partners/${partner_id}`);
  expect(await logos()).toHaveLength(1);

  await business('DELETE', `${business_id}`);
  expect(await logos()).toEqual([]);
});

test('a platform has at most 20 partners', async () => {
  const buoy = await setUp();
  const add = (_: unknown, at: number) => buoy.dataset('POST', '/partners', { name: `P${at}` });
  const replies = await Promise.all(Array.from({ length: 22 }, add));

  expect(replies.find(({ statusCode }) => statusCode === 422)?.body).toContain('at most 20');
  expect((await buoy.summary()).obs_dataset_partners).toHaveLength(20);
});

test("a picture's file goes with it, and a logo's with its last partner", async () => {
  const [buoy, other] = [await setUp(), await setUp()];
  const wide = { width: 1600, height: 400, channels: 3, background: 'teal' } as const;
  const png = await sharp({ create: wide }).png().toBuffer();

  const { picture_url } = (await buoy.dataset('PUT', '/picture', png)).json();
  expect(await sharp((await t.get(picture_url)).rawPayload).metadata()).toMatchObject({
    width: 800,
    height: 200,
  });
  await buoy.dataset('DELETE', '/picture');
  expect((await t.get(picture_url)).statusCode).toBe(404);

  const paths: string[] = [];
  for (const one of [buoy, other]) {
    const { partner_id } = (await one.dataset('POST', '/partners', { name: 'Trust' })).json();

    paths.push(`/partners/${partner_id}`);
    await one.dataset('PUT', `${paths.at(-1)}/logo`, png);
  }
  const logo = `/api/v1/partners/images/${(await buoy.summary()).obs_dataset_partners[0].partner.s3_path}`;

  expect((await buoy.dataset('DELETE', paths[1])).statusCode).toBe(404);
  await buoy.dataset('DELETE', paths[0]);
  expect((await t.get(logo)).statusCode).toBe(200);
  await other.dataset('DELETE', paths[1]);
  expect((await t.get(logo)).statusCode).toBe(404);
});
