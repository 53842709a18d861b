import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { createTestApp, type TestApp } from '../../testing';
import { PASSWORD, addAccount, getUser, openBrowser } from '../sign-in/testing/browser';
import { addCaller, callsOf, photo, problem } from './testing/calls';

let site: TestApp;

beforeAll(async () => {
  site = await createTestApp({
    env: { TERN_MAX_IMAGE_BYTES: '4000', TERN_MAX_IMAGE_PIXELS: '4000' },
  });
});
afterAll(() => site.close());

describe('the record', () => {
  it('starts with the defaults, and keeps the settings that a change leaves out', async () => {
    const user = await addCaller(site);
    const before = await user.record();
    const unit_preferences = [{ name: 'wind_speed', value: 'meters_per_second', pinned: true }];

    expect(before).toMatchObject({
      role: 'user',
      unit_preference: null,
      obs_alert_notification_frequency: 86_400,
      display_ads: null,
    });
    expect(before).not.toHaveProperty('subject');

    await user.put('', { unit_preferences });
    await user.put('', { unit_preference: 'metric' });
    expect((await user.put('', {})).json()).toEqual({
      ...before,
      unit_preference: 'metric',
      unit_preferences,
    });
  });

  it.each([
    ['', { role: 'admin' }, 'role'],
    ['', { user_id: 1 }, 'user_id'],
    ['', { phone_number_verified: true }, 'phone_number_verified'],
    ['', { obs_alert_notification_frequency: 60 }, 'obs_alert_notification_frequency'],
    ['', { unit_preferences: [{ name: 'luck' }] }, 'luck is not in'],
    ['', { unit_preferences: [{ name: 'wind_speed', value: 'kelvin' }] }, '[0].value'],
    ['', { unit_preferences: [{ name: 'wind_speed' }, { name: 'wind_speed' }] }, 'twice'],
    ['/profile', { role: 'admin' }, 'role'],
    ['/profile', { email: 'other@example.org' }, 'email'],
    ['/profile', { given_name: 'a\0b' }, 'given_name'],
    ['/profile', { family_name: 'a'.repeat(101) }, 'at most 100'],
    ['/profile', { preferred_username: 'a@b.c', given_name: 'Deck' }, 'preferred_username'],
    ['/phone', { phone_number: '2165550123', phone_number_verified: true }, 'verified'],
    ['/email', {}, 'email'],
  ])('refuses PUT v1/user%s %j, and stays as it was', async (path, change, cause) => {
    const user = await addCaller(site);
    const before = await user.record();

    expect((await user.put(path, change)).json()).toMatchObject(problem(422, cause));
    expect(await user.record()).toEqual(before);
  });

  it("is never another user's, even for a site admin who names them", async () => {
    const other = await addCaller(site, { organizationId: await site.addGroup() });
    const admin = await addCaller(site, { siteAdmin: true });
    const before = await other.record();
    const named = `?user_id=${other.userId}`;

    expect((await admin.get(named)).json().user_id).toBe(admin.userId);
    expect((await admin.get(`/${other.userId}`)).statusCode).toBe(404);
    expect((await admin.get(`-organizations${named}`)).json()).toEqual([]);
    expect((await admin.get(`/export${named}`)).body).not.toContain(before.email);

    await admin.put(named, { display_ads: false });
    await admin.put(`/profile${named}`, { given_name: 'Deck' });
    await admin.put(`/phone${named}`, { phone_number: '2165550123' });
    await admin.put(`/picture${named}`, await photo());
    // The last site admin could not leave.
    await addCaller(site, { siteAdmin: true });
    expect((await admin.delete(named)).statusCode).toBe(204);

    expect(await other.record()).toEqual(before);
    expect((await other.get('-organizations')).json()).toMatchObject([{ user_id: other.userId }]);
  });
});

describe('names and password', () => {
  it('keeps names as text, and clears one on null', async () => {
    const user = await addCaller(site);

    await user.put('/profile', { given_name: " <b>Déck</b> '; -- ", family_name: 'Hand' });
    await user.put('/profile', { family_name: null });
    expect(await user.record()).toMatchObject({
      given_name: "<b>Déck</b> '; --",
      family_name: null,
    });
  });

  it('refuses a username that is taken in any case, and saves nothing beside it', async () => {
    const [first, second] = [await addCaller(site), await addCaller(site)];

    await first.put('/profile', { preferred_username: 'Skipper' });
    const reply = await second.put('/profile', { preferred_username: 'skipper', given_name: 'A' });

    expect(reply.json()).toMatchObject(problem(409, 'taken'));
    expect(await second.record()).toMatchObject({ preferred_username: null, given_name: null });
  });

  it('signs in with the new username and password, and ends the other sessions', async () => {
    const { username } = await addAccount(site, 'pilot');
    const [here, there] = [openBrowser(site), openBrowser(site)];
    const [token, otherToken] = [await here.signIn(username), await there.signIn(username)];
    const user = callsOf(site, { headers: { authorization: `Bearer ${token}` } });
    const change = (old_password, new_password) =>
      user.put('/password', { old_password, new_password });

    expect((await change('Not-the-one', 'Ice-shelf')).json()).toMatchObject(problem(422, 'old'));
    expect((await change(PASSWORD, 'short')).json()).toMatchObject(problem(422, '8 characters'));
    expect((await getUser(site, otherToken)).statusCode).toBe(200);

    expect((await change(PASSWORD, 'Ice-shelf')).statusCode).toBe(204);
    expect((await getUser(site, otherToken)).statusCode).toBe(401);
    expect((await user.put('/profile', { preferred_username: 'harbor-pilot' })).statusCode).toBe(
      200,
    );

    const old = await there.post('sign-in', { login: 'harbor-pilot', password: PASSWORD });
    expect(old.statusCode).not.toBe(204);
    await there.signIn('harbor-pilot', 'Ice-shelf');
  });
});

describe.each([
  [
    'a federated account',
    200,
    (subject: string) =>
      site.db
        .insertInto('auth_accounts')
        .values({ id: subject, user_id: subject, provider_id: 'federated', account_id: subject })
        .execute(),
  ],
  [
    "an outside provider's account",
    403,
    (subject: string) => site.db.deleteFrom('auth_identities').where('id', '=', subject).execute(),
  ],
])('%s', (_kind, usernameStatus, convert) => {
  it('cannot change what its provider owns, and can change the rest', async () => {
    const user = await addCaller(site);
    const before = await user.record();

    await convert((await user.get('/export')).json().sign_in.subject);
    for (const reply of [
      await user.put('/profile', { given_name: 'Deck' }),
      await user.put('/profile', { family_name: 'Hand' }),
      await user.put('/email', { email: 'deck@example.org' }),
      await user.post('/email/code'),
      await user.put('/password', { old_password: '', new_password: 'Ice-shelf' }),
    ]) {
      expect(reply.json()).toMatchObject(problem(403, 'provider'));
    }
    expect(await user.record()).toEqual(before);

    const username = { preferred_username: randomUUID().slice(0, 8) };
    expect((await user.put('/profile', username)).statusCode).toBe(usernameStatus);
    expect((await user.put('/phone', { phone_number: '2165550123' })).statusCode).toBe(200);
    expect((await user.put('/picture', await photo())).statusCode).toBe(200);
    expect((await user.get('/export')).statusCode).toBe(200);
    expect((await user.delete('')).statusCode).toBe(204);
  });
});

describe('the picture', () => {
  it('is served as a square WebP, until it is replaced or removed', async () => {
    const user = await addCaller(site);
    const first = (await user.put('/picture', await photo())).json().picture;
    const served = await site.get(first);

    expect(served.headers['content-type']).toBe('image/webp');
    expect(await sharp(served.rawPayload).metadata()).toMatchObject({
      format: 'webp',
      width: 384,
      height: 384,
    });

    const second = (await user.put('/picture', await photo('red'))).json().picture;
    expect((await site.get(first)).statusCode).toBe(404);
    expect((await site.get(second)).statusCode).toBe(200);

    expect((await user.delete('/picture')).json().picture).toBeNull();
    expect((await site.get(second)).statusCode).toBe(404);
  });

  it('goes by its bytes, whatever type the request claims', async () => {
    const { headers } = await addCaller(site);
    const reply = await site.app.inject({
      method: 'PUT',
      url: '/api/v1/user/picture',
      headers: { ...headers, 'content-type': 'application/json' },
      payload: await photo(),
    });

    expect(reply.statusCode).toBe(200);
  });

  it('stays when an upload is refused', async () => {
    const user = await addCaller(site);
    const { picture } = (await user.put('/picture', await photo())).json();
    const stored = await site.services.blobs.list('pictures/');

    for (const [file, refusal] of [
      [undefined, problem(422, 'empty')],
      [Buffer.from('<svg onload="alert(1)"/>'), problem(422, 'not a JPEG')],
      [Buffer.alloc(4001), problem(413, 'limit of 4,000 bytes')],
      [await photo('red', 101), problem(422, 'limit of 4,000 pixels')],
    ] as const) {
      expect((await user.put('/picture', file)).json()).toMatchObject(refusal);
    }
    expect((await user.record()).picture).toBe(picture);
    expect(await site.services.blobs.list('pictures/')).toEqual(stored);
  });

  it('has an address that reaches no other file', async () => {
    expect((await site.get('/api/v1/pictures/..%2F..%2Fkind')).statusCode).toBe(404);
  });
});
