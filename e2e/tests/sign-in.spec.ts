import {
  PASSWORD,
  accountMenu,
  addPlatform,
  changeToken,
  createAccount,
  expect,
  expectAccessible,
  heldToken,
  logIn,
  logInButton,
  logOut,
  openOutbox,
  signIn,
  signInDrawer,
  test,
  uniqueWord,
} from '../support';
import { storedReplies } from '../support/local-tables';

test('@phone a visitor signs up with a resent code, and the favourite they began is saved', async ({
  page,
  server,
}) => {
  const platform = await addPlatform(server);
  const outbox = openOutbox(server);
  const name = uniqueWord();
  const email = `${name}@example.org`;
  const drawer = page.getByRole('dialog');
  const press = (label: string) => drawer.getByRole('button', { name: label }).click();

  await page.goto(`/data-console/${platform.obs_dataset_id}`);
  await page.getByRole('button', { name: /Mark As Favorite/ }).click();
  await press('Create Account');

  await drawer.getByLabel('First Name').fill('Sailor');
  await drawer.getByLabel('Username').fill('no spaces');
  await drawer.getByLabel('Email').fill(email);
  await drawer.getByLabel('Password', { exact: true }).fill('lowercase');
  await press('Create Account');
  await expect(drawer.getByRole('alert')).toHaveText([
    'Last Name is required',
    'Username must be 3 to 30 letters, digits, dots, dashes or underscores',
    'Password must be at least 8 characters and contain uppercase and lowercase letters.',
  ]);
  await expect(drawer.getByLabel('Last Name')).toBeFocused();
  await expectAccessible(page);

  await drawer.getByLabel('Last Name').fill('Test');
  await drawer.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await drawer.getByLabel('Username').fill(name);
  await press('Create Account');

  const first = await outbox.nextCode(email);
  await expect(drawer).toContainText('This site is not set up to send mail.');
  await drawer.getByLabel('Confirmation Code').fill(first === '000000' ? '000001' : '000000');
  await press('Confirm');
  await expect(page.getByRole('alert')).toContainText('That code is wrong or has expired.');

  await press('Resend Code');
  await drawer.getByLabel('Confirmation Code').fill(await outbox.nextCode(email));
  await press('Confirm');

  await expect(accountMenu(page)).toHaveText('Sailor');
  await expect(page.getByRole('button', { name: /Remove Favorite/ })).toBeVisible();
  await expect(page).toHaveURL(`/data-console/${platform.obs_dataset_id}`);
});

test('@desktop logging in and out at localhost reaches the other tabs', async ({
  page,
  context,
  server,
}) => {
  const account = await createAccount(server);
  const url = server.url.replace('127.0.0.1', 'localhost');
  const other = await context.newPage();

  await other.goto(`${url}/profile`);
  await page.goto(`${url}/legal`);
  await logInButton(page).press('Enter');
  await expect(page.getByLabel('Username or Email')).toBeFocused();
  await page.keyboard.type(account.email);
  await page.keyboard.press('Tab');
  await page.keyboard.type('wrong\n');
  await expect(page.getByRole('alert')).toHaveText('Incorrect username or password.');
  await expectAccessible(page);

  await logIn(page, { ...account, username: account.email.toUpperCase() });
  await expect(accountMenu(page)).toHaveText(`Welcome, ${account.username}`);
  await expect(accountMenu(page)).toBeFocused();
  await expect(other.getByRole('main')).toContainText(account.email);

  const headers = { authorization: `Bearer ${(await heldToken(page)).access_token}` };
  const status = async () => (await page.request.get(`${url}/api/v1/user`, { headers })).status();

  await logOut(page);
  await expect(logInButton(page)).toBeFocused();
  await expect(other.getByText('This page needs an account')).toBeVisible();
  await expect(other).toHaveTitle('Log in · Tern');
  await expect(signInDrawer(other)).toBeHidden();
  await expect.poll(status).toBe(401);
  await expect.poll(() => context.cookies()).toEqual([]);
  expect(await heldToken(page)).toBeNull();
});

test('@desktop a password reset ends the session in another browser', async ({
  page,
  browser,
  server,
}) => {
  const account = await createAccount(server);
  const elsewhere = await browser.newPage();

  await signIn(elsewhere, server, account);
  await elsewhere.goto(`${server.url}/legal`);
  await expect(accountMenu(elsewhere)).toBeVisible();

  await page.goto('/login?next=/privacy');
  await page.getByLabel('Username or Email').fill(account.username);
  await page.getByRole('button', { name: 'Forgot password?' }).click();
  await page.getByRole('button', { name: 'Send Code' }).click();
  await page.getByLabel('Confirmation Code').fill(await openOutbox(server).nextCode(account.email));
  await page.getByLabel('New Password', { exact: true }).fill('Another-lake');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Reset Password' }).click();
  await expect(page).toHaveURL('/privacy');
  await expect(page.getByText('Your password has been reset')).toBeVisible();
  await expect(accountMenu(page)).toBeVisible();

  await elsewhere.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(logInButton(elsewhere)).toBeVisible();
  await expect(elsewhere.getByRole('alert')).toHaveText('Your session has ended.');
  await elsewhere.getByRole('button', { name: 'Log in again' }).click();
  await logIn(elsewhere, { ...account, password: 'Another-lake' });
  await expect(elsewhere.getByRole('alert')).toBeHidden();
  await elsewhere.close();
});

test('@desktop a token renews silently, and an outage signs nobody out', async ({
  page,
  server,
}) => {
  const account = await createAccount(server);
  const main = page.getByRole('main');

  await signIn(page, server, account);
  await changeToken(page, { access_token: 'a.b.c' });
  await page.goto('/profile');
  await expect(main).toContainText(account.email);

  await changeToken(page, { renew_at: 0 });
  await page.route('**/auth/**', (route) => route.abort());
  await page.reload();
  await expect(main).toContainText('Your account could not be loaded');

  await page.unroute('**/auth/**');
  await main.getByRole('button', { name: 'Retry' }).click();
  await expect(main).toContainText(account.email);
  expect((await heldToken(page)).renew_at).toBeGreaterThan(Date.now());
});

test('@desktop the demo offers its accounts in one click', async ({ page, request, demo }) => {
  const printed = [
    ...process.env.TERN_TEST_DEMO_OUTPUT.matchAll(/Demo account: (\S+) +password: (\S+)/g),
  ];
  const [, login, password] = printed[0];

  expect(new Set(printed.map((line) => line[2])).size).toBe(3);
  await expect(
    await request.post(`${demo.url}/auth/sign-in`, { data: { login, password } }),
  ).toBeOK();

  await page.goto(`${demo.url}/profile/groups/34/settings`);
  await signInDrawer(page).getByRole('button', { name: 'Group Admin' }).click();
  await expect(accountMenu(page)).toHaveText('Welcome, group-admin');
  await expect(page.getByRole('main')).not.toContainText(/Loading|Unauthorized|needs an account/);

  await page.goto(`${demo.url}/profile/groups/282/settings`);
  await expect(page.getByText('Unauthorized')).toBeVisible();
});

test('@desktop what only members see is never stored, and goes at sign-out', async ({
  page,
  demo,
}) => {
  const account = await createAccount(demo, { admin: true });
  const stored = async () => JSON.stringify(await storedReplies(page));
  const results = page.getByRole('main').getByRole('link', { name: 'Bradford Beach Buoy' });

  await signIn(page, demo, account);
  await page.goto(`${demo.url}/data-console`);
  await expect.poll(() => stored()).toContain('DEMO-M01');

  await page.getByRole('banner').getByRole('searchbox').fill('DEMO-M15');
  await page.keyboard.press('Enter');
  await expect(results).toHaveText(['Bradford Beach Buoy', 'Bradford Beach Buoy (DEMO-M15)']);
  expect(await stored()).not.toContain('DEMO-M15');

  await page.route(/\/(api|auth)\//, (route) => route.abort());
  await logOut(page);
  await expect(results).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/eyJ|example\.org/);

  // The sign-out reaches the server once there is a signal again.
  expect(await page.context().cookies()).toHaveLength(1);
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => page.context().cookies()).toEqual([]);
});
