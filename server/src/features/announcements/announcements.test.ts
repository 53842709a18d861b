import { createTestApp, eventually, type TestApp } from '../../testing';
import { ANNOUNCEMENT } from '../../testing/permissions/scene';
import { seedAnnouncements } from '../demo/announcements';
import { announcementUpkeep } from '.';
import { watchSchedule } from './schedule';

const PATH = '/api/v1/announcements';
const DAY_MS = 86_400_000;
const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString();

let t: TestApp;

beforeAll(async () => {
  t = await createTestApp({ env: { TERN_ANNOUNCEMENTS_ORGANIZATION_ID: '7' } });
});
beforeEach(() => t.db.deleteFrom('announcements').execute());
afterAll(() => t.close());

const add = async (announcement_title: string, fields = {}) =>
  (await t.post(PATH, { ...ANNOUNCEMENT, announcement_title, ...fields })).json();
const titles = async (query = '', caller = t.visitor) =>
  (await t.get(PATH + query, caller)).json().map((found) => found.announcement_title);
const send = (method, path: string, payload?: object, { headers } = t.operator) =>
  t.app.inject({ method, url: PATH + path, payload, headers });

it('shows the current ones by level, the history by time, and scheduled ones to nobody', async () => {
  await add('past', { begin_time: inDays(-9), expiration_time: inDays(-8) });
  await add('urgent', { begin_time: inDays(-2), announcement_level: 'critical' });
  await add('news');
  await add('secret', { begin_time: inDays(1) });

  expect(await titles()).toEqual(['urgent', 'news']);
  expect(await titles('?seeAll=true')).toEqual(['news', 'urgent', 'past']);
  expect(await titles('/all', t.operator)).toEqual(['secret', 'news', 'urgent', 'past']);
});

it("shows a brand its own and everyone's, and takes the setting for a brand with no id", async () => {
  await add('all');
  await add('ours', { nest_organization_id: 7 });
  await add('theirs', { nest_organization_id: 34 });

  expect(await titles()).toEqual(['ours', 'all']);
  expect(await titles('?nestOrganizationId=34')).toEqual(['theirs', 'all']);
  expect(await titles('?nestOrganizationId=282')).toEqual(['all']);
});

it('changes only what is sent, and cleans new text', async () => {
  const added = await add('first', { announcement_level: 'warning', link_url: '/map' });
  const change = { announcement_text: '<p onclick="x()">New</p>', link_url: null };

  expect((await send('PATCH', `/${added.announcement_id}`, change)).json()).toEqual({
    ...added,
    announcement_text: '<p>New</p>',
    link_url: null,
  });
});

it('keeps an expired one in the history, and a removed one nowhere', async () => {
  const { announcement_id: id } = await add('brief');
  const scheduled = await add('later', { begin_time: inDays(1) });
  const expired = (await send('POST', `/${id}/expire`)).json();

  expect([await titles(), await titles('?seeAll=true')]).toEqual([[], ['brief']]);
  expect((await send('POST', `/${id}/expire`)).json()).toEqual(expired);
  expect((await send('POST', `/${scheduled.announcement_id}/expire`)).statusCode).toBe(409);

  await send('DELETE', `/${id}`);
  expect(await titles('?seeAll=true')).toEqual([]);
  expect((await send('PATCH', `/${id}`, {})).statusCode).toBe(404);
});

it.each([
  ['announcement_title', ' '],
  ['announcement_text', '<script>alert(1)</script><p> </p>'],
  ['announcement_text', 'a\0b'],
  ['announcement_level', 'loud'],
  ['begin_time', '2030-01-01T09:00:00'],
  ['begin_time', '0000-01-01T00:00:00Z'],
  ['expiration_time', '2001-01-01T00:00:00Z'],
  ['link_url', 'javascript:alert(1)'],
  ['link_url', 'https://[broken'],
  ['announcement_delay_s', -1],
  ['nestOrganizationId', 7],
])('refuses %s = %j, by name', async (field, value) => {
  const { status, detail } = await add('bad', { [field]: value });

  expect([400, 422]).toContain(status);
  expect(detail).toContain(field);
  expect(await titles('/all', t.operator)).toEqual([]);
});

it('shows each user only their own acknowledgement', async () => {
  const [reader, other] = [await t.addUser(), await t.addUser()];
  const { announcement_id: id } = await add('news');
  const scheduled = await add('later', { begin_time: inDays(1) });
  const acknowledge = async (which: number, body?: object) =>
    (await send('POST', `/${which}/acknowledge`, body, reader)).statusCode;
  const count = async (caller) => (await t.get(PATH, caller)).json()[0].acknowledgements.length;

  expect([await acknowledge(id), await acknowledge(id, {})]).toEqual([204, 204]);
  expect([await count(reader), await count(other), await count(t.visitor)]).toEqual([1, 0, 0]);
  expect(await acknowledge(scheduled.announcement_id)).toBe(404);
});

it('signals when one begins and when it expires', async () => {
  const stop = new AbortController();
  const watching = watchSchedule(t.services, stop.signal);
  const [begin, end] = [Date.now() + 100, Date.now() + 200];
  const heard: number[] = [];
  const unsubscribe = t.services.notify.subscribe('announcements', () => heard.push(Date.now()));

  await add('brief', { begin_time: new Date(begin), expiration_time: new Date(end) });
  await eventually(() => {
    expect(heard.length).toBeGreaterThan(1);
    expect(heard.at(-1)).toBeGreaterThanOrEqual(end);
  });
  stop.abort();
  unsubscribe();
  await watching;

  expect(heard.length).toBeLessThanOrEqual(3);
});

it('forgets those that expired before the retention', async () => {
  await add('old', { begin_time: inDays(-800), expiration_time: inDays(-731) });
  await add('kept', { begin_time: inDays(-800), expiration_time: inDays(-729) });
  await t.services.jobs.enqueue(t.db, announcementUpkeep, {});
  await t.runJobs();

  expect(await titles('?seeAll=true')).toEqual(['kept']);
});

it('gives the demo one current and one past, once, with no modal for a day', async () => {
  await seedAnnouncements(t.services, Math.floor(Date.now() / 1000));
  await seedAnnouncements(t.services, Math.floor(Date.now() / 1000));
  const current = (await t.get(PATH)).json();

  expect(await titles('?seeAll=true')).toHaveLength(2);
  expect(current).toHaveLength(1);
  expect(current[0].announcement_delay_s).toBeGreaterThan(86_400);
});

it("lists pending join requests for the group's own admins only", async () => {
  const organizationId = await t.addGroup({ name: 'Harbor Lab' });
  const inGroup = (is) => t.addUser({ organizationId, ...is });
  const list = async (caller) => (await t.get('/api/v1/join-requests', caller)).json();
  const asker = await inGroup({ role: 'admin', pending: true });

  await inGroup({ pending: true, archived: true });
  expect(await list(await inGroup({ role: 'admin' }))).toMatchObject([
    { organization_id: organizationId, organization_name: 'Harbor Lab' },
  ]);
  for (const caller of [
    asker,
    await inGroup({ role: 'contributor' }),
    await inGroup({ role: 'admin', archived: true }),
    await t.addUser({ organizationId: await t.addGroup(), role: 'admin' }),
  ]) {
    expect(await list(caller)).toEqual([]);
  }
});
