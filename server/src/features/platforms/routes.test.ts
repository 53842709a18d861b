import { createTestApp, type TestApp } from '../../testing';

let t: TestApp;
let count = 0;

beforeAll(async () => (t = await createTestApp()));
afterAll(() => t.close());

const body = (changes = {}) => ({
  org_platform_id: `pier-${++count}`,
  platform_name: 'North Pier',
  platform_type: 'tower',
  latitude: 42,
  longitude: -81.5,
  ...changes,
});
const add = (changes = {}, caller = t.operator) =>
  t.post('/api/v1/platforms', body(changes), caller);

async function stored(changes = {}, caller = t.operator) {
  const reply = await add(changes, caller);
  expect(reply.statusCode).toBe(201);

  return t.db
    .selectFrom('platforms')
    .selectAll()
    .where('platform_id', '=', reply.json().platform_id)
    .where('obs_dataset_id', '=', reply.json().obs_dataset_id)
    .executeTakeFirstOrThrow();
}

describe('POST v1/platforms', () => {
  it("makes an activated, public platform in the site's home organisation", async () => {
    const platform = await stored();
    const events = await t.get(`/api/v1/platforms/${platform.platform_id}/events`);

    expect(platform).toMatchObject({ organization_id: 34, body_of_water: 'lake-erie' });
    expect(platform.platform_id).not.toBe(platform.obs_dataset_id);
    expect(events.json()).toMatchObject([{ event: 'activated', collection_status: 'active' }]);
  });

  it.each([
    ['testing', [{ event: 'testing', collection_status: 'testing' }]],
    [null, []],
  ])('starts with the event %s', async (platform_event, events) => {
    const { platform_id } = await stored({ platform_event });

    expect((await t.get(`/api/v1/platforms/${platform_id}/events`)).json()).toMatchObject(events);
  });

  it.each([
    ['in a lakeside town', 41.48, -81.68, 'lake-erie'],
    ['far inland', 39.1, -94.6, null],
    ['at zero, zero', 0, 0, null],
  ])('takes a position %s', async (_, latitude, longitude, water) => {
    expect((await stored({ latitude, longitude })).body_of_water).toBe(water);
  });

  it.each(['<img src=x onerror=alert(1)>', '=1+1', "O'Hare; drop table--", 'Baie d’Été 🌊'])(
    'keeps the name %s as it was typed',
    async (platform_name) => {
      expect((await stored({ platform_name })).platform_name).toBe(platform_name);
    },
  );

  it('gives an id to one of two callers who ask at once, in any case', async () => {
    const replies = await Promise.all(
      ['Twin', 'tWIN'].map((org_platform_id) => add({ org_platform_id })),
    );

    expect(replies.map((reply) => reply.statusCode).sort()).toEqual([201, 409]);
  });

  it.each([
    ['org_platform_id', 'MAP', 'reserved'],
    ['org_platform_id', 'support-anything', 'reserved'],
    ['org_platform_id', 'a/b', 'letters, digits'],
    ['org_platform_id', '..', 'letters, digits'],
    ['org_platform_id', 'a\0', 'letters, digits'],
    ['org_platform_id', undefined, 'is required'],
    ['platform_name', 'a\0b', 'NUL'],
    ['platform_name', 'a\r\nBcc: x', 'control characters'],
    ['platform_name', 'a\ud800', 'control characters'],
    ['platform_name', ' \u200b ', 'must not be empty'],
    ['platform_name', 'x'.repeat(201), 'at most 200'],
    ['platform_type', 'boat', 'moored_buoy'],
    ['latitude', 91, '90'],
    ['longitude', '-81', 'number'],
    ['organization_id', 999_999, 'no group'],
    ['organization_id', 2 ** 31, '2147483647'],
  ])('refuses %s of %j, and says why', async (field, value, cause) => {
    const reply = await add({ [field]: value });

    expect(reply.statusCode).toBe(422);
    expect(reply.json().detail).toMatch(new RegExp(`^${field}: .*${cause}`));
  });

  it("is open to a group's contributors and admins only", async () => {
    const organizationId = await t.addGroup();
    const status = async (user: Parameters<TestApp['addUser']>[0]) =>
      (await add({ organization_id: organizationId }, await t.addUser(user))).statusCode;

    expect((await add({}, t.visitor)).statusCode).toBe(401);
    expect(await status({})).toBe(403);
    expect(await status({ organizationId, role: 'member' })).toBe(403);
    expect(await status({ organizationId: await t.addGroup(), role: 'admin' })).toBe(403);
    expect(await status({ organizationId, role: 'contributor' })).toBe(201);
    expect(await status({ organizationId, role: 'admin' })).toBe(201);
    expect(await status({ siteAdmin: true })).toBe(201);
  });

  it("defaults to a contributor's only group", async () => {
    const organizationId = await t.addGroup();
    const contributor = await t.addUser({ organizationId, role: 'contributor' });

    expect((await stored({}, contributor)).organization_id).toBe(organizationId);
    expect((await add({}, await t.addUser())).statusCode).toBe(403);
  });
});

it("lists a dataset's metadata by its own id, and not by its platform's", async () => {
  const platform = await t.addPlatform({ metadata: { summary: 'Off the pier.' } });
  const metadata = (id: number) => t.get(`/api/v1/obs-datasets/${id}/metadata`);

  expect((await metadata(platform.obs_dataset_id)).json()).toEqual([
    { attribute_name: 'summary', attribute_value: 'Off the pier.' },
  ]);
  expect((await metadata(platform.platform_id)).statusCode).toBe(404);
});
