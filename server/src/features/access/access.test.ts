import Fastify from 'fastify';
import { createTestApp, type Caller, type TestApp } from '../../testing';
import { ensureOrganization, requireDeclaredAccess, type RouteAccess } from '.';

const GUARDS: Record<string, RouteAccess> = {
  'signed-in': 'signed-in',
  'site-admin': 'site-admin',
  member: { role: 'member', of: 'platform' },
  contributor: { role: 'contributor', of: 'platform' },
  admin: { role: 'admin', of: 'platform' },
};

let t: TestApp;

beforeAll(async () => {
  t = await createTestApp({
    features: [
      (api) => {
        for (const [name, access] of Object.entries(GUARDS)) {
          api.get(`/${name}/:id`, { config: { access } }, () => 'ok');
        }
      },
    ],
  });
});
afterAll(() => t.close());

it('stops at a route that declares nothing, or what nothing would enforce', () => {
  const app = Fastify();
  requireDeclaredAccess(app);

  expect(() => app.get('/api/open', () => 'ok')).toThrow('does not declare who may call it');
  expect(() => app.get('/page', { config: { access: 'site-admin' } }, () => 'ok')).toThrow('/api');
});

it('lets each role through just its own guards', async () => {
  const { platform_id, organization_id: organizationId } = await t.addPlatform();
  const statuses = (caller: Caller) =>
    Promise.all(
      Object.keys(GUARDS).map(
        async (name) => (await t.get(`/api/${name}/${platform_id}`, caller)).statusCode,
      ),
    );
  const user = async (is: Parameters<TestApp['addUser']>[0]) =>
    statuses(await t.addUser({ organizationId, role: 'admin', ...is }));
  const outsider = [200, 403, 403, 403, 403];

  expect(await statuses(t.visitor)).toEqual([401, 401, 401, 401, 401]);
  expect(await user({ organizationId: await t.addGroup() })).toEqual(outsider);
  expect(await user({ pending: true })).toEqual(outsider);
  expect(await user({ archived: true })).toEqual(outsider);
  expect(await user({ role: 'member' })).toEqual([200, 403, 200, 403, 403]);
  expect(await user({ role: 'contributor' })).toEqual([200, 403, 200, 200, 403]);
  expect(await user({ role: 'admin' })).toEqual([200, 403, 200, 200, 200]);
  expect(await statuses(await t.addUser({ siteAdmin: true }))).toEqual([200, 200, 200, 200, 200]);
  expect(await statuses(t.operator)).toEqual([200, 200, 200, 200, 200]);
});

it("does not tell an outsider that an unverified group's platform exists", async () => {
  const { platform_id } = await t.addPlatform({
    organization_id: await t.addGroup({ verified: false }),
  });

  expect((await t.get(`/api/member/${platform_id}`, await t.addUser())).statusCode).toBe(404);
});

it.each(['Bearer wrong', 'Bearer', 'Basic YTpi', ''])(
  'refuses the credential %j',
  async (authorization) => {
    const reply = await t.app.inject({ url: '/api/v1/organizations', headers: { authorization } });

    expect(reply.statusCode).toBe(401);
    expect(reply.json().msg).toBe('Signature verification failed');
  },
);

it('lists a group with only its present members counted', async () => {
  const organizationId = await t.addGroup({ name: 'Pier Club', verified: false });
  for (const is of [{}, { pending: true }, { archived: true }])
    await t.addUser({ organizationId, ...is });

  expect((await t.get('/api/v1/organizations')).json()).toContainEqual(
    expect.objectContaining({ name: 'Pier Club', verified: false, member_count: 1 }),
  );
});

it('makes a seeded group once, and never hands its id to another', async () => {
  const id = (await t.addGroup()) + 1;
  const seed = { key: 'feed:owner', name: 'Owner' };

  expect(await ensureOrganization(t.services, { id, name: 'Home' })).toBe(id);
  const first = await ensureOrganization(t.services, seed);

  expect(first).toBeGreaterThan(id);
  expect(await ensureOrganization(t.services, seed)).toBe(first);
});
