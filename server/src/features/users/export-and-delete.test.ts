import { sql } from 'kysely';
import { createTestApp, type TestApp } from '../../testing';
import { PASSWORD, getUser, openBrowser } from '../sign-in/testing/browser';
import { ANNOUNCEMENT } from '../../testing/permissions/scene';
import { USER_TABLES } from './export';
import { addCaller, photo, problem } from './testing/calls';

const CHANGE = { kind: 'groups', by_operator: false, sentence: 'left', parts: '[]', details: [] };

let site: TestApp;

beforeAll(async () => {
  site = await createTestApp();
});
afterAll(() => site.close());

/** A user with a row in every table that can hold one. */
async function addBusyUser(username: string, phone_number: string) {
  const organizationId = await site.addGroup({ name: `Group of ${phone_number.slice(-2)}` });
  const user = await addCaller(site, { organizationId, password: PASSWORD });
  const { obs_dataset_id, platform_id } = await site.addPlatform({ platform_name: 'North Crib' });

  await site.post('/api/v1/obs-dataset-favorites', { obs_dataset_id, nickname: username }, user);
  await site.post('/api/v1/saved-views', { name: username, query: '', summary: 'All lakes' }, user);
  const news = await site.post('/api/v1/announcements', ANNOUNCEMENT);
  await site.post(`/api/v1/announcements/${news.json().announcement_id}/acknowledge`, {}, user);
  await site.post(`/api/v1/obs-datasets/${obs_dataset_id}/obs`, {
    observations: [
      { timestamp: Math.floor(Date.now() / 1000), standard_name: 'wind_speed', value: 12 },
    ],
  });
  await site.post(
    '/api/v1/obs-alerts',
    {
      obs_dataset_id,
      name: username,
      parameter_standard_name: 'wind_speed',
      obs_threshold_alert_configuration: { max_threshold: 10 },
    },
    user,
  );
  await site.db
    .insertInto('health_alerts')
    .values({ user_id: user.userId, platform_id, checks: '{}' })
    .execute();
  await site.db
    .insertInto('change_log')
    .values({ ...CHANGE, user_id: user.userId, is_confirmed: true })
    .execute();
  await user.put('/profile', { preferred_username: username, given_name: username });
  await sql`
    insert into invitations (organization_id, email, organization_role, inviter_user_id, sent_at, expires_at)
    values (${organizationId}, 'guest@example.org', 'member', ${user.userId}, now(), now())
  `.execute(site.db);
  await sql`
    insert into group_applications (organization_id, user_id, phone)
    values (${organizationId}, ${user.userId}, ${phone_number})
  `.execute(site.db);
  await user.put('/phone', { phone_number });
  await user.put('/picture', await photo());
  await sql`
    insert into imports (platform_id, user_id, filename)
    values (${platform_id}, ${user.userId}, 'may.csv')
  `.execute(site.db);
  await sql`
    insert into ice_reports
      (user_id, obs_timestamp, latitude, longitude, parameter_id, value, raw_value, raw_unit)
    values (${user.userId}, now(), 45, -85, 1, 0.2, 20, 'cm')
  `.execute(site.db);

  const token = await openBrowser(site).signIn(username);
  return { ...user, token, exported: (await user.get('/export')).json() };
}

async function tablesHolding(text: string) {
  const found: string[] = [];

  for (const { name, schema } of await site.db.introspection.getTables()) {
    const { rows } = await sql`
      select 1 from ${sql.id(schema!, name)} as row where strpos(row::text, ${text}) > 0 limit 1
    `.execute(site.db);

    if (rows.length > 0) found.push(name);
  }
  return found;
}

it('covers every table that refers to a user', async () => {
  const { rows: links } = await sql<{ name: string; target: string; rule: string }>`
    select conrelid::regclass::text as name, confrelid::regclass::text as target,
      confdeltype::text as rule
    from pg_constraint
    where confrelid in ('users'::regclass, 'auth_identities'::regclass)
  `.execute(site.db);
  const toUsers = links.filter(({ target }) => target === 'users').map(({ name }) => name);
  const withUserId = (await site.db.introspection.getTables())
    .filter(({ name, columns }) => name !== 'users' && columns.some((c) => /user_id$/.test(c.name)))
    .map(({ name }) => name);

  expect(new Set(Object.keys(USER_TABLES))).toEqual(new Set(toUsers));
  // 'c' is ON DELETE CASCADE, and 'n' SET NULL.
  expect(links.filter(({ rule }) => rule !== 'c' && rule !== 'n')).toEqual([]);
  expect(links.map(({ name }) => name)).toEqual(expect.arrayContaining(withUserId));
});

it("exports the user's rows of each, with no secret and nobody else's", async () => {
  await addBusyUser('bosun', '+12165550111');
  const { exported, record } = await addBusyUser('navigator', '+12165550122');

  for (const table of Object.keys(USER_TABLES)) expect(exported[table]).toHaveLength(1);
  expect(exported).toMatchObject({
    user: await record(),
    memberships: [{ organization_name: 'Group of 22', organization_role: 'member' }],
    favorites: [{ nickname: 'navigator', platform_name: 'North Crib' }],
    sign_in: { username: 'navigator', given_name: 'navigator', sessions: [{}] },
    picture: expect.stringMatching(/^data:image\/webp;base64,UklGR/),
  });
  expect(JSON.stringify({ ...exported, picture: null })).not.toMatch(
    /bosun|5550111|hash|token|password|[\da-f]{32}:/,
  );
});

it('keeps only the unsigned observations of a deleted user, and all of the next', async () => {
  const kept = await addBusyUser('cook', '+12165550133');
  const gone = await addBusyUser('stowaway', '+12165550144');
  const { user, sign_in } = gone.exported;
  const traces = [user.preferred_username, user.email, user.phone_number, sign_in.subject];

  for (const trace of traces) expect(await tablesHolding(trace)).toContain('users');
  expect((await gone.delete('')).statusCode).toBe(204);

  for (const trace of traces) expect([trace, await tablesHolding(trace)]).toEqual([trace, []]);
  for (const table of ['imports', 'ice_reports']) {
    const { rows } = await sql`select 1 from ${sql.table(table)} where user_id is null`.execute(
      site.db,
    );
    expect(rows).toHaveLength(1);
  }
  expect((await site.get(user.picture)).statusCode).toBe(404);
  expect((await getUser(site, gone.token)).statusCode).toBe(401);
  expect((await kept.get('/export')).json()).toEqual({
    ...kept.exported,
    exported_at: expect.any(String),
  });
});

describe('a group always keeps one admin', () => {
  it('so its last one stays, whoever else is archived, pending or a contributor', async () => {
    const organizationId = await site.addGroup({ name: 'Harbor Lab' });
    const admin = await addCaller(site, { organizationId, role: 'admin' });

    await site.addUser({ organizationId, role: 'admin', archived: true });
    await site.addUser({ organizationId, role: 'admin', pending: true });
    await site.addUser({ organizationId, role: 'contributor' });
    await site.addUser({ organizationId: await site.addGroup(), role: 'admin' });

    expect((await admin.delete('')).json()).toMatchObject(
      problem(409, 'last admin of Harbor Lab.'),
    );
    expect((await admin.get('')).statusCode).toBe(200);
  });

  it('when two leave at the same moment', async () => {
    const traits = { organizationId: await site.addGroup(), role: 'admin' } as const;
    const admins = [await addCaller(site, traits), await addCaller(site, traits)];
    const replies = await Promise.all(admins.map((admin) => admin.delete('')));

    expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([204, 409]);
  });
});
