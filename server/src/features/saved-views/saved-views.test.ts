import { createTestApp, type TestApp } from '../../testing';

const PATH = '/api/v1/saved-views';
const VIEW = { name: 'Pier', query: 'lake=erie&tags=platforms:buoy-tower', summary: 'Lake Erie' };
let t: TestApp;

beforeAll(async () => {
  t = await createTestApp({ env: { TERN_MAX_SAVED_VIEWS: '3' } });
});
afterAll(() => t.close());

const list = async (user) => (await t.get(PATH, user)).json();
const send = (method, { saved_view_id: id }, { headers }, payload?) =>
  t.app.inject({ method, url: `${PATH}/${id}`, headers, payload });

test('a view is saved, changed, exported and removed', async () => {
  const user = await t.addUser();
  const view = (await t.post(PATH, { ...VIEW, name: " <b>Home</b> '; -- " }, user)).json();

  expect(await list(user)).toMatchObject([{ ...VIEW, name: "<b>Home</b> '; --" }]);

  await send('PUT', view, user, { ...VIEW, query: '' });
  expect(await list(user)).toEqual([{ ...view, name: 'Pier', query: '' }]);
  expect((await t.get('/api/v1/user/export', user)).json().saved_views).toMatchObject([
    { name: 'Pier' },
  ]);

  expect((await send('DELETE', view, user)).statusCode).toBe(204);
  expect((await send('DELETE', view, user)).statusCode).toBe(404);
  expect(await list(user)).toEqual([]);
});

test.each([
  [{ name: '  ' }, 'name: must not be empty'],
  [{ name: 'x'.repeat(101) }, 'name: must be at most 100 characters'],
  [{ query: 'lake=erie#top' }, 'query: must be the encoded query of a map address'],
  [{ query: 'x'.repeat(2001) }, 'query: must be at most 2000 characters'],
])('a bad field is refused by name: %#', async (fields, cause) => {
  const reply = await t.post(PATH, { ...VIEW, ...fields }, await t.addUser());

  expect(reply.json().detail).toContain(cause);
});

test('the limit holds for saves that arrive together, and for each user alone', async () => {
  const user = await t.addUser();
  const replies = await Promise.all([1, 2, 3, 4, 5].map(() => t.post(PATH, VIEW, user)));

  expect(replies.map((reply) => reply.statusCode).sort()).toEqual([201, 201, 201, 422, 422]);
  expect((await t.post(PATH, VIEW, user)).json().detail).toContain('at most 3 saved views');
  expect((await t.post(PATH, VIEW, await t.addUser())).statusCode).toBe(201);
});
