import { changeLogUpkeep } from './features/change-log';
import { WORDING } from './features/change-log/wording';
import { openStationPlatforms } from './features/feeds/ndbc/station-platforms';
import { createCursors, registerOnDemand } from './features/feeds/state';
import { setPlatformMetadata, updatePlatform } from './features/platforms';
import { requestNotices } from './features/verification';
import { HttpProblem } from './infra/errors';
import type { Feature } from './infra/http';
import { createTestApp, type Caller, type TestApp } from './testing';
import { PERMISSIONS } from './testing/permissions/table';

let t: TestApp;
let admin: Caller;
let mail: jest.SpyInstance;

const paint = jest.fn(async (): Promise<object> => ({}));

/** A route that knows nothing of the log. */
const newcomer: Feature = (api) => {
  const config = { access: { role: 'admin', of: 'platform' } } as const;

  api.put('/v1/platforms/:id/paint', { config, schema: { summary: 'Repaint a hull' } }, paint);
};

const send = (method, path: string, payload?, { headers } = admin) =>
  t.app.inject({ method, url: `/api/v1/${path}`, payload, headers });
const read = async (path: string, caller = admin) =>
  (await t.get(`/api/v1/${path}`, caller)).json();
const log = async (query = '') =>
  (await read(`change-log?${query}`)).results.map(({ actor, sentence }) => `${actor} ${sentence}`);

async function addNamed(given_name: string, is = {}) {
  const user = await t.addUser(is);

  await t.db
    .updateTable('users')
    .set({ given_name, email: `${given_name}@example.org`.toLowerCase() })
    .where('user_id', '=', user.viewer.userId)
    .execute();
  return user;
}

async function sentMail() {
  await t.runJobs();
  return mail.mock.calls
    .splice(0)
    .map(([{ to, subject, paragraphs }]) => [to, subject, paragraphs]);
}

beforeAll(async () => {
  t = await createTestApp({ features: [newcomer] });
  admin = await addNamed('Keeper', { siteAdmin: true });
  mail = jest.spyOn(t.services.messages, 'sendMail');
});
afterAll(() => t.close());

test('a request is told once, and each answer is mailed and takes effect at once', async () => {
  const id = await t.addGroup({ name: 'Pier Club', verified: false });
  const skipper = await addNamed('Skipper', { organizationId: id, role: 'admin' });
  const decide = (body) => send('PUT', `organizations/${id}/verification`, body);
  const ask = () => send('POST', `organizations/${id}/verifications`, { years: 4 }, skipper);
  const showings = () =>
    Promise.all(
      ['platform-markers', 'search?query=crib', 'datasets?text=crib'].map(async (path) =>
        (await t.get(`/api/v1/${path}`)).body.includes('North Crib'),
      ),
    );

  await t.addUser({ organizationId: id, role: 'contributor' });
  await t.addPlatform({ organization_id: id, platform_name: 'North Crib' });
  await ask();
  for (const expected of [[['keeper@example.org', 'Pier Club asks to be verified']], []]) {
    await t.services.jobs.enqueue(t.db, requestNotices, {});
    expect((await sentMail()).map((one) => one.slice(0, 2))).toEqual(expected);
  }
  expect(await read('verifications?state=requested')).toMatchObject([
    { platform_count: 1, application: { applicant: 'Skipper', years: 4 } },
  ]);

  expect((await decide({ decision: 'declined' })).json().detail).toBe('reason: is required');
  await decide({ decision: 'declined', reason: 'Who are you?' });
  expect((await decide({ decision: 'declined', reason: 'Twice' })).statusCode).toBe(409);
  expect(await sentMail()).toEqual([
    [
      'skipper@example.org',
      'Pier Club was not verified',
      expect.arrayContaining(['The reason: Who are you?']),
    ],
  ]);
  expect(await showings()).toEqual([false, false, false]);

  const noteInSettings = async () => (await read(`organizations/${id}`, skipper)).verification_note;

  expect(await noteInSettings()).toBe('Who are you?');
  await ask();
  expect(await noteInSettings()).toBeNull();
  expect(await read('verifications?state=requested')).toMatchObject([{ note: 'Who are you?' }]);

  await decide({ decision: 'verified' });
  expect(await showings()).toEqual([true, true, true]);
  expect(await read('verifications?state=requested')).toEqual([]);

  await decide({ decision: 'withdrawn', reason: 'Made-up data' });
  expect(await showings()).toEqual([false, false, false]);
  expect((await sentMail()).map(([, subject]) => subject).sort()).toEqual([
    'Pier Club is no longer verified',
    'Pier Club is verified',
  ]);
  expect(await log('kind=groups&q=keeper')).toEqual([
    'Keeper withdrew the verification of Pier Club',
    'Keeper verified Pier Club',
    'Keeper declined to verify Pier Club',
  ]);
});

test('the site keeps one admin, even when two go at once', async () => {
  const setRole = ({ viewer }: Caller, role: string) =>
    send('PUT', 'accounts/role', { user_id: viewer.userId, role }, t.operator);

  expect((await setRole(admin, 'user')).json().detail).toMatch(/last site admin/);
  expect((await send('DELETE', 'user')).statusCode).toBe(409);

  const mate = await addNamed('Mate', { siteAdmin: true });
  const replies = await Promise.all([setRole(mate, 'user'), setRole(admin, 'user')]);

  expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);
  await setRole(admin, 'admin');
  await setRole(mate, 'user');
  expect((await read('accounts/search?role=admin')).results).toMatchObject([{ name: 'Keeper' }]);
  expect((await read('accounts/search?q=MATE@ex')).total).toBe(1);
  expect((await read('accounts/search?q=%25')).total).toBe(0);
});

test("a feed fills a station that was given away, and leaves the group's edits alone", async () => {
  await registerOnDemand(t.db, 'ndbc');

  const station = {
    id: '45099',
    name: 'Mid Lake',
    owner: 'NOAA',
    type: 'moored_buoy',
    latitude: 43,
    longitude: -87,
  };
  const open = () =>
    openStationPlatforms({ services: t.services, cursors: createCursors(t.db, 'ndbc') });
  const store = async (time: number) =>
    (await open()).store(station, [{ standardName: 'wind_speed', times: [time], values: [5] }]);
  const now = Math.floor(Date.now() / 1000);

  expect(await store(now - 600)).toEqual([]);

  const [{ platform_id, obs_dataset_id, organization_id: noaa }] = await read('feeds/stations');
  const path = `feeds/stations/${platform_id}/owner`;
  const { key } = (await send('POST', `obs-datasets/${obs_dataset_id}/ingest-keys`, {})).json();
  const [club, unverified] = [await t.addGroup(), await t.addGroup({ verified: false })];

  expect((await send('PUT', path, { organization_id: unverified })).statusCode).toBe(409);
  await send('PUT', path, { organization_id: club });
  await updatePlatform(t.services, platform_id, { platform_name: 'Our Buoy', ndbc_id: null });
  await setPlatformMetadata(t.services, platform_id, { summary: 'Ours' });
  await store(now);
  await (await open()).describe([{ ...station, name: 'Renamed', owner: 'Another' }]);

  expect(await read(`obs-dataset-summaries?obsDatasetId=${obs_dataset_id}`)).toMatchObject([
    { organization_id: club, platform_name: 'Our Buoy', summary: 'Ours', last_updated: now },
  ]);
  expect(
    (await t.get('/api/v1/feeds', { headers: { authorization: `Bearer ${key}` } })).statusCode,
  ).toBe(401);

  await send('DELETE', path);
  expect(await read('feeds/stations')).toMatchObject([{ organization_id: noaa, given_at: null }]);
});

test('the public sees a business only from its first day through its last', async () => {
  const day = (offset: number) => new Date(Date.now() + offset * 864e5).toISOString().slice(0, 10);
  const add = (name: string, fields) =>
    send('POST', 'featured-businesses', { name, details: 'Bait', ...fields });

  await add('Past', { last_day: day(-1) });
  await add('Now', { first_day: day(0), last_day: day(1) });
  await add('Coming', { first_day: day(2) });

  for (const bad of [
    { url: 'javascript:alert(1)' },
    { url: '/map' },
    { latitude: 43 },
    { first_day: day(1), last_day: day(0) },
  ]) {
    expect((await add('Bad', bad)).statusCode).toBe(422);
  }
  expect(await read('featured-businesses', t.visitor)).toMatchObject([{ name: 'Now' }]);
  expect(await read('featured-businesses/all')).toHaveLength(3);
});

describe('the change log', () => {
  it('names what changed, and leaves out secrets, readings, refusals and private records', async () => {
    const organizationId = await t.addGroup();
    const user = await addNamed('Bosun', { organizationId, role: 'admin' });
    const { platform_id, obs_dataset_id } = await t.addPlatform({
      organization_id: organizationId,
      platform_name: '{group} Buoy',
    });
    const as = (method, path, body?) =>
      send(method, `obs-datasets/${obs_dataset_id}/${path}`, body, user);
    const file = Buffer.from('time,Air Temperature (°F)\n2024-07-01T00:00Z,60\n');
    const { key, ingest_key_id } = (await as('POST', 'ingest-keys', { name: 'Logger' })).json();

    await as('POST', 'obs', { observations: [] });
    await as('POST', 'imports?filename=dry.csv&dryRun=true', file);
    await as('POST', 'imports?filename=july.csv', file);
    await as('PUT', 'health-alerts', { failing_sensors: true });
    await as('DELETE', 'ingest-keys/99999');
    await as('DELETE', `ingest-keys/${ingest_key_id}`);
    await send('POST', 'obs-dataset-favorites', { obs_dataset_id }, user);
    await send('PUT', `platforms/${platform_id}/paint`, { password: 'Sesame', is_wet: true }, user);

    expect(await log('q=bosun')).toEqual([
      'Bosun repainted a hull: {group} Buoy',
      'Bosun revoked the ingest key Logger of {group} Buoy',
      'Bosun imported july.csv into {group} Buoy',
      'Bosun made the ingest key Logger for {group} Buoy',
    ]);
    expect((await read('change-log')).results[0].details).toEqual([
      'is wet: yes',
      'saved: password',
    ]);
    expect(await log('q=bosun&start=3')).toHaveLength(1);

    const stored = JSON.stringify(await t.db.selectFrom('change_log').selectAll().execute());
    for (const secret of [key, 'Sesame', 'Bosun', '@example.org'])
      expect(stored).not.toContain(secret);
  });

  it('is in the export of whom it concerns, and outlives them without their name', async () => {
    const user = await addNamed('Stowaway');

    await send('PUT', 'accounts/role', { user_id: user.viewer.userId, role: 'admin' });
    await send('POST', 'featured-businesses', { name: 'Dock', details: 'Fuel' }, user);
    expect((await read('user/export', user)).change_log).toMatchObject([
      { sentence: 'made a user a site admin', made_by_you: false },
      { sentence: 'featured the business Dock', made_by_you: true },
    ]);

    await send('DELETE', 'user', undefined, user);
    expect((await log()).slice(0, 2)).toEqual([
      'A deleted user featured the business Dock',
      'Keeper made a deleted user a site admin',
    ]);
  });

  it('has an unconfirmed entry before a change is made, which is all that a crash leaves', async () => {
    const user = await addNamed('Painter', { siteAdmin: true });
    const { platform_id } = await t.addPlatform({ platform_name: 'Hulk' });
    const entries = async () => (await read('change-log?q=painter+hulk')).results;
    const repaint = () => send('PUT', `platforms/${platform_id}/paint`, {}, user);

    paint.mockImplementationOnce(async () => {
      const early = await entries();
      const made_at = new Date(Date.now() - 61_000);

      await t.db
        .updateTable('change_log')
        .set({ made_at })
        .where('is_confirmed', '=', false)
        .execute();
      return { early, late: await entries(), own: (await read('user/export', user)).change_log };
    });
    expect((await repaint()).json()).toMatchObject({
      early: [],
      late: [
        { sentence: 'repainted a hull: Hulk', details: [expect.stringContaining('not confirmed')] },
      ],
      own: [],
    });

    paint.mockRejectedValueOnce(new HttpProblem(409, 'It is still wet.'));
    await repaint();
    expect(await entries()).toMatchObject([{ details: [] }]);
    expect(
      await t.db
        .selectFrom('change_log')
        .select('sentence')
        .where('is_confirmed', '=', false)
        .execute(),
    ).toEqual([]);
  });

  it('forgets what is older than its retention', async () => {
    const made_at = new Date(Date.now() - 731 * 864e5);

    await t.db.updateTable('change_log').set({ made_at }).where('kind', '!=', 'keys').execute();
    await t.services.jobs.enqueue(t.db, changeLogUpkeep, {});
    await t.runJobs();
    expect(new Set((await read('change-log')).results.map(({ kind }) => kind))).toEqual(
      new Set(['keys']),
    );
  });

  it('has wording only for routes that exist', () => {
    const routes = Object.keys(WORDING).map((route) => route.replace(/:(\w+)/g, '{$1}'));

    expect(routes.filter((route) => !(route in PERMISSIONS))).toEqual([]);
  });
});
