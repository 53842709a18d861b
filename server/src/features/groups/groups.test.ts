import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import sharp from 'sharp';
import { createTestApp, type Caller, type TestApp } from '../../testing';
import { sanitizeDescription } from './description';

let t: TestApp;

beforeAll(async () => {
  t = await createTestApp({ env: { TERN_MAX_UNVERIFIED_GROUPS: '2' } });
});
afterAll(() => t.close());

const call = (method, path: string, { headers }: Caller, payload?: object) =>
  t.app.inject({ method, url: `/api/v1/${path}`, headers, payload });
const read = async (path: string, caller = t.visitor) => (await call('GET', path, caller)).json();
const create = (caller: Caller, fields = {}) =>
  call('POST', 'organizations', caller, {
    name: `Lab ${randomUUID()}`,
    description: '<p>Buoys.</p>',
    ...fields,
  });
const picture = (width = 8, height = 8) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

async function found(fields = {}) {
  const admin = await t.addUser();
  const { organization_id: id, name } = (await create(admin, fields)).json();
  const verify = () =>
    t.db
      .updateTable('organizations')
      .set({ verified_at: new Date() })
      .where('organization_id', '=', id)
      .execute();

  return { admin, id, name, verify, path: `organizations/${id}` };
}

describe('a description', () => {
  test.each([
    ['<p><b>a</b> <i>b</i></p>', '<p><strong>a</strong> <em>b</em></p>'],
    ['<p onclick="x()" style="top:0">a</p><script>x()</script>', '<p>a</p>'],
    ['<a href="javascript:x()">a</a><img src=x onerror=x()>', 'a'],
    ['<a href="//example.org">a</a>', 'a'],
    ['<a href="https://example.org" target="x">a</a>', '<a href="https://example.org">a</a>'],
    ['<h1>a</h1><ul><li>b</li></ul>', '<p>a</p><p>b</p>'],
    ['1 < 2 & 3', '1 &lt; 2 &amp; 3'],
  ])('%s is kept as %s', (html, kept) => expect(sanitizeDescription(html)).toBe(kept));

  test.each(['', '<p> </p>', '<p>&nbsp;<br></p>', '<script>a</script>'])('%j is empty', (html) =>
    expect(() => sanitizeDescription(html)).toThrow('must not be empty'),
  );

  test('holds no other markup, however its pieces are joined', () => {
    const pieces = ['<', '>', '"', '<p', '<a href="', 'javascript:', '/x', ' onload=', '</a>'];
    const piece = fc.constantFrom(...pieces, '<svg>', '<style>', '<!--', '<b>');

    fc.assert(
      fc.property(fc.array(piece), (parts) => {
        const clean = sanitizeDescription(`a${parts.join('')}`);

        expect(clean.replace(/<\/?(p|a|strong)>|<a href="\/[^"<>]*">/g, '')).not.toMatch(/[<>]/);
      }),
    );
  });
});

test('outsiders get only the name of a group until it is verified', async () => {
  const { admin, id, name, path, verify } = await found({ url: 'example.org/lab' });
  const listed = async (caller?) =>
    (await read('organizations', caller)).find((one) => one.organization_id === id);
  const told = { name, description: '<p>Buoys.</p>', url: 'https://example.org/lab' };
  const withheld = { name, description: null, url: null };

  await call('POST', `${path}/media`, admin, await picture());
  await call('PUT', `${path}/marker-icon`, admin, await picture());

  expect(await read(path)).toMatchObject({ ...withheld, media: [], marker_icon: null });
  expect(await listed()).toMatchObject(withheld);
  expect(await listed(admin)).toMatchObject({ ...told, member_count: 1 });

  await verify();
  expect(await read(path)).toMatchObject({ ...told, media: [{}], marker_icon: expect.any(String) });
});

test.each([
  [{ name: ' ' }, 'name'],
  [{ name: 'a\nb' }, 'name'],
  [{ description: '<p></p>' }, 'description'],
  [{ url: 'javascript:x()' }, 'url'],
  [{ url: 'https://example.gov@example.org' }, 'url'],
  [{ verified: true }, 'verified'],
])('%j is refused, by name', async (fields, field) => {
  const reply = await create(await t.addUser(), fields);

  expect(reply.statusCode).toBeGreaterThanOrEqual(400);
  expect(reply.json().detail).toContain(field);
});

test("a name is held by a verified group or one's own, and not by a stranger's", async () => {
  const { admin, name, verify } = await found();
  const other = await found();
  const fields = { name: name.toUpperCase().replace(' ', '  '), description: 'a' };

  expect((await create(admin, fields)).json().detail).toContain('You already belong');
  expect((await create(await t.addUser(), fields)).statusCode).toBe(201);

  await verify();
  expect((await call('PUT', other.path, other.admin, fields)).statusCode).toBe(409);
});

test('calls at the same moment do not pass the limit of unverified groups', async () => {
  const user = await t.addUser();
  const replies = await Promise.all([create(user), create(user), create(user)]);

  expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([201, 201, 422]);
});

test('a second request for verification leaves the first, which is in its sender’s export', async () => {
  const { admin, path } = await found();
  const apply = (body?) => call('POST', `${path}/verifications`, admin, body);

  expect((await apply({ phone: 'call me' })).json().detail).toContain('phone');
  expect((await apply({ position: 'Skipper', years: 0 })).json().verification_requested).toBe(true);
  expect((await apply()).statusCode).toBe(200);
  expect((await read('user/export', admin)).group_applications).toMatchObject([
    { position: 'Skipper', years: 0 },
  ]);
});

test('a group keeps ten images, fitted, and no file of any other', async () => {
  const { admin, path } = await found();
  const files = async () => (await t.services.blobs.list('group-media/')).length;
  const add = async (body) => call('POST', `${path}/media`, admin, body);
  const before = await files();

  expect((await add(Buffer.from('<svg/>'))).json().detail).toContain('JPEG');

  const { file, media_id } = (await add(await picture(2000, 100))).json();
  const served = await call('GET', `group-media/${file}`, t.visitor);
  expect(await sharp(served.rawPayload).metadata()).toMatchObject({ width: 1600, height: 80 });

  const small = await picture();
  const replies = await Promise.all(Array.from({ length: 10 }, () => add(small)));
  expect(replies.filter(({ statusCode }) => statusCode === 422)).toHaveLength(1);

  const stranger = await found();
  const theft = await call('DELETE', `${stranger.path}/media/${media_id}`, stranger.admin);
  expect(theft.statusCode).toBe(404);

  await call('DELETE', `${path}/media/${media_id}`, admin);
  expect(await files()).toBe(before + 9 * 2);
});

test('a marker icon reaches the markers, and leaves them', async () => {
  const { admin, id, path, verify } = await found();
  const iconOnMap = async () => (await read(`platform-markers?orgId=${id}`))[0].marker_icon;

  await verify();
  await t.addPlatform({ organization_id: id });

  const { marker_icon } = (await call('PUT', `${path}/marker-icon`, admin, await picture())).json();
  expect(marker_icon).toMatch(/\.webp$/);
  expect(await iconOnMap()).toBe(marker_icon);

  await call('DELETE', `${path}/marker-icon`, admin);
  expect(await iconOnMap()).toBeUndefined();
});

test('only a group that owns nothing is deleted, and its files and members go with it', async () => {
  const owner = await found();
  await t.addPlatform({ organization_id: owner.id });
  await t.post('/api/v1/datasets', { organization_id: owner.id, title: 'Survey' });
  expect((await call('DELETE', owner.path, owner.admin)).json().detail).toContain(
    '1 platform and 1 dataset',
  );

  const { admin, path } = await found();
  const { file } = (await call('POST', `${path}/media`, admin, await picture())).json();
  const { marker_icon } = (await call('PUT', `${path}/marker-icon`, admin, await picture())).json();
  const told = jest.fn();
  const stop = t.services.notify.subscribe('roles', told);

  expect((await call('DELETE', path, admin)).statusCode).toBe(204);
  for (const gone of [path, `group-media/${file}`, `marker-icons/${marker_icon}`]) {
    expect((await call('GET', gone, t.operator)).statusCode).toBe(404);
  }
  expect(await read('user-organizations', admin)).toEqual([]);
  expect(told).toHaveBeenCalledWith({ userIds: [admin.viewer.userId] });
  stop();
});
