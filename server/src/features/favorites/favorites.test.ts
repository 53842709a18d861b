import { createTestApp, type TestApp } from '../../testing';

const PATH = '/api/v1/obs-dataset-favorites';
let t: TestApp;

beforeAll(async () => {
  t = await createTestApp();
});
afterAll(() => t.close());

const list = async (user) => (await t.get(PATH, user)).json();
const send = (method, { obs_dataset_favorite_id: id }, { headers }, payload?) =>
  t.app.inject({ method, url: `${PATH}/${id}`, headers, payload });

async function saved(nickname?: string) {
  const user = await t.addUser();
  const { obs_dataset_id } = await t.addPlatform();
  const favorite = (await t.post(PATH, { obs_dataset_id, nickname }, user)).json();

  return { user, favorite, obs_dataset_id };
}

test('a favourite is saved, renamed, stripped of its nickname and removed', async () => {
  const { user, favorite, obs_dataset_id } = await saved(" <b>Home</b> '; -- ");

  expect(await list(user)).toEqual([
    {
      obs_dataset_favorite_id: expect.any(Number),
      obs_dataset_id,
      nickname: "<b>Home</b> '; --",
      created_at: expect.stringMatching(/^\d{4}-.*Z$/),
    },
  ]);

  await send('PUT', favorite, user, { nickname: 'Pier' });
  expect(await list(user)).toEqual([{ ...favorite, nickname: 'Pier' }]);

  await send('PUT', favorite, user, { nickname: '  ' });
  expect(await list(user)).toEqual([{ ...favorite, nickname: null }]);

  expect((await send('DELETE', favorite, user)).statusCode).toBe(204);
  expect((await send('DELETE', favorite, user)).statusCode).toBe(404);
  expect(await list(user)).toEqual([]);
});

test('saving again, even at the same moment, keeps the one favourite and its nickname', async () => {
  const { user, favorite, obs_dataset_id } = await saved('Home');
  const replies = await Promise.all(
    [undefined, '', null].map((nickname) => t.post(PATH, { obs_dataset_id, nickname }, user)),
  );

  expect(replies.map((reply) => reply.json())).toEqual([favorite, favorite, favorite]);
  expect(await list(user)).toEqual([favorite]);
});

test.each([
  ['x'.repeat(101), 'nickname: must be at most 100 characters'],
  ['a\u0000b', 'nickname: must not hold control characters'],
  [7, 'nickname: expected string'],
  [undefined, 'nickname: is required'],
])('a bad nickname is refused by name, and the old one stays (%#)', async (nickname, detail) => {
  const { user, favorite } = await saved('Home');
  const reply = await send('PUT', favorite, user, { nickname });

  expect(reply.statusCode).toBe(422);
  expect(reply.json().detail).toContain(detail);
  expect(await list(user)).toEqual([favorite]);
});

test('a favourite is listed only while its platform can be seen', async () => {
  const organizationId = await t.addGroup({ verified: false });
  const { obs_dataset_id } = await t.addPlatform({ organization_id: organizationId });
  const member = await t.addUser({ organizationId });
  const archive = (deleted_at) =>
    t.db
      .updateTable('memberships')
      .set({ deleted_at })
      .where('organization_id', '=', organizationId)
      .execute();

  const favorite = (await t.post(PATH, { obs_dataset_id, nickname: 'Ours' }, member)).json();

  await archive(new Date());
  expect(await list(member)).toEqual([]);
  expect((await t.post(PATH, { obs_dataset_id }, member)).statusCode).toBe(404);

  await archive(null);
  expect(await list(member)).toEqual([favorite]);
});

test('the operator token, which is nobody, has no favourites', async () => {
  expect((await t.get(PATH, t.operator)).statusCode).toBe(403);
});
