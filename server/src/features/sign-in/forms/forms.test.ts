import { createTestApp, type TestApp } from '../../../testing';
import { forgetExpired } from '../upkeep';
import { PASSWORD, addAccount, getUser, lastLetter, openBrowser } from '../testing/browser';

let site: TestApp;

beforeAll(async () => (site = await createTestApp({ env: { TERN_MAX_SIGN_IN_ATTEMPTS: '7' } })));
afterAll(() => site.close());

const post = (path: string, body: object) => openBrowser(site).post(path, body);
const codeFor = async (email: string) => (await lastLetter(site, email))!.code!;
const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');
const expire = (table: 'sign_in_codes' | 'sign_in_attempts') =>
  site.db
    .updateTable(table)
    .set({ expires_at: new Date(Date.now() - 1000) })
    .execute();

const formOf = (username: string) => ({
  username,
  given_name: 'Test',
  family_name: 'Paddler',
  email: `${username}@example.org`,
  password: PASSWORD,
});

async function signUp(username: string, change = {}) {
  const { sign_up_id, email } = (await post('sign-up', { ...formOf(username), ...change })).json();
  const confirm = async (code: string) =>
    (await post('sign-up/confirm', { sign_up_id, code })).statusCode;

  return { sign_up_id, email, confirm, code: await codeFor(email) };
}

test('an account exists only once its newest code is entered', async () => {
  const { sign_up_id, email, confirm, code: first } = await signUp('Rower');
  const browser = openBrowser(site);

  expect(await site.db.selectFrom('users').selectAll().execute()).toEqual([]);
  expect((await post('sign-in', { login: 'rower', password: PASSWORD })).json()).toMatchObject({
    status: 403,
    sign_up_id,
  });

  await post('sign-up/resend', { sign_up_id });
  const code = await codeFor(email);
  if (code !== first) expect(await confirm(first)).toBe(422);

  await browser.post('sign-up/confirm', { sign_up_id, code });
  expect((await getUser(site, await browser.token())).json()).toMatchObject({
    preferred_username: 'Rower',
    email: 'rower@example.org',
    email_verified: true,
    role: 'user',
  });
  expect(await confirm(code)).toBe(410);
  expect((await post('sign-up', formOf('ROWER'))).json().detail).toBe('That username is taken.');
});

test.each([
  [{ username: 'a@b' }, 'username: must be 3 to 30'],
  [{ email: 'nobody' }, 'email: must look like name@example.org'],
  [{ password: 'Short-1' }, 'password: Password must be at least 8'],
  [{ password: 'no capitals' }, 'password: Password must be at least 8'],
  [{ given_name: 'Line\nbreak' }, 'given_name: must be 1 to 100'],
])('a sign-up with %j is refused', async (change, cause) => {
  expect((await post('sign-up', { ...formOf('valid'), ...change })).json().detail).toContain(cause);
});

test('a code runs out, and five wrong tries use it up', async () => {
  const late = await signUp('late');
  await expire('sign_in_codes');
  expect(await late.confirm(late.code)).toBe(422);

  const { confirm, code } = await signUp('guessed');
  for (let tries = 0; tries < 5; tries++) await confirm(otherThan(code));
  expect([await confirm(code), await confirm(code), await confirm(code)]).toEqual([422, 422, 429]);
});

test('a code confirms only the sign-up that it was sent for', async () => {
  const first = await signUp('first', { email: 'shared@example.org' });
  const second = await signUp('second', { email: 'shared@example.org' });

  if (first.code !== second.code) expect(await first.confirm(second.code)).toBe(422);
  expect(await second.confirm(second.code)).toBe(204);
  expect(await first.confirm(first.code)).toBe(410);
});

test('only its owner learns that an address has an account', async () => {
  const { email } = await addAccount(site, 'known');

  expect((await post('sign-up', { ...formOf('stranger'), email })).statusCode).toBe(200);
  expect(await lastLetter(site, email)).toMatchObject({
    subject: expect.stringContaining('already have'),
    code: null,
  });

  for (const login of [email, 'unknown@example.org']) {
    expect((await post('password/forgot', { login })).statusCode).toBe(204);
    expect((await post('sign-in', { login, password: 'wrong' })).json().detail).toBe(
      'Incorrect username or password.',
    );
  }
  expect(await lastLetter(site, 'unknown@example.org')).toBeUndefined();
});

test('attempts count for the account, under both its names and when made at once', async () => {
  const { email, username } = await addAccount(site, 'limited');
  const replies = await Promise.all(
    Array.from({ length: 9 }, (_, index) =>
      post('sign-in', { login: index % 2 ? email : username, password: 'wrong' }),
    ),
  );

  expect(replies.filter(({ statusCode }) => statusCode === 429)).toHaveLength(2);
  expect((await post('sign-in', { login: email, password: PASSWORD })).json().detail).toMatch(
    /the limit is 7 a minute/,
  );

  await expire('sign_in_attempts');
  expect(await openBrowser(site).signIn(username)).toEqual(expect.any(String));
});

test('a reset ends every session and the old password, and its code works once', async () => {
  const { email } = await addAccount(site, 'forgetful');
  const before = openBrowser(site);
  const tokens = [
    await before.signIn('forgetful'),
    (await site.post('/api/v1/accounts/token', { email })).json().access_token,
  ];

  await post('password/forgot', { login: 'forgetful' });
  const form = { login: email, code: await codeFor(email), password: 'Another-lake' };

  expect((await post('password/reset', { ...form, login: 'known' })).statusCode).toBe(422);
  expect((await post('password/reset', form)).statusCode).toBe(204);
  expect((await post('password/reset', form)).statusCode).toBe(422);

  for (const token of tokens) expect((await getUser(site, token)).statusCode).toBe(401);
  expect(await before.token()).toBeUndefined();
  expect((await post('sign-in', { login: email, password: PASSWORD })).statusCode).toBe(401);
  await before.signIn(email, 'Another-lake');
});

test('what has run out is deleted', async () => {
  await signUp('abandoned');
  await expire('sign_in_codes');
  await site.db
    .updateTable('sign_ups')
    .set({ created_at: new Date(0) })
    .execute();

  await site.services.jobs.enqueue(site.db, forgetExpired, {});
  await site.runJobs();

  expect(await site.db.selectFrom('sign_ups').selectAll().execute()).toEqual([]);
  expect(await site.db.selectFrom('sign_in_codes').selectAll().execute()).toEqual([]);
});

test('a site with real data offers no demo account', async () => {
  const options = await openBrowser(site).send({ url: '/api/v1/sign-in' });

  expect(options.json()).toMatchObject({ demo_accounts: null, sends_mail: false });
  expect((await post('demo', { username: 'site-admin' })).statusCode).toBe(404);
});
