import { createRequire } from 'node:module';
import {
  accountMenu,
  createAccount,
  expect,
  expectAccessible,
  logIn,
  logOut,
  signIn,
  signInDrawer,
  test,
} from '../support';

// Playwright compiles that package as CommonJS.
const { ROUTES } = createRequire(import.meta.url)('../../shared/src/domain/routes.ts');

const GUARDED = ROUTES.filter(({ access }) => access !== 'public').map((rule) => ({
  ...rule,
  path: rule.prefix.replace(':id', '1'),
}));
const PROMPT = 'This page needs an account';
const REFUSAL =
  'You are not authorized to view this page. If you feel this is in error, please contact your administrator.';

/** Follows an address as the Back button would, which is quicker than loading the site again. */
const visit = (page, path: string) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

test('@desktop every guarded route asks a visitor to log in, and loads nothing of its page', async ({
  page,
}) => {
  const fetched: string[] = [];

  await page.goto('/no/such/page');
  await expect(page.getByText('Uh oh!')).toBeVisible();
  page.on('request', (request) => fetched.push(request.url()));

  for (const { path } of GUARDED) {
    await visit(page, path);
    await signInDrawer(page).getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('main'), path).toContainText(PROMPT);
    await expect(page).toHaveURL(path);
  }
  expect(GUARDED.length).toBeGreaterThan(10);
  expect(fetched.filter((url) => /\/remotes\/|\/v1\/user/.test(url))).toEqual([]);
});

for (const admin of [false, true]) {
  test(`@desktop every guarded route, as ${admin ? 'a site admin' : 'a user'}`, async ({
    page,
    server,
  }) => {
    const main = page.getByRole('main');

    await signIn(page, server, await createAccount(server, { admin }));
    await page.goto('/no/such/page');
    await expect(accountMenu(page)).toBeVisible();

    for (const { path, access } of GUARDED) {
      await visit(page, '/no/such/page');
      await expect(main).toContainText('Uh oh!');
      await visit(page, path);

      if (admin || access === 'signed-in') {
        await expect(main, path).toContainText(/\w/);
        await expect(main, path).not.toContainText(/Loading\.\.\.|Unauthorized|needs an account/);
      } else {
        await expect(main, path).toContainText(REFUSAL);
      }
      await expect(page).toHaveURL(path);
    }

    // It is for visitors only.
    await visit(page, '/login');
    await expect(page).toHaveURL(/\/map/);
  });
}

test('@phone logging in at a guarded page opens it, and logging out leaves it', async ({
  page,
  server,
}) => {
  const account = await createAccount(server);

  await page.goto('/profile/favorites?from=mail');
  await logIn(page, account);
  await expect(page.getByRole('heading', { name: 'My Favorites' })).toBeVisible();
  await expect(page).toHaveURL('/profile/favorites?from=mail');

  await accountMenu(page).click();
  await expectAccessible(page);
  await page.getByRole('banner').getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByRole('main')).toContainText(account.email);

  await logOut(page);
  await expect(page).toHaveURL(/\/map/);
  await expect(signInDrawer(page)).toBeHidden();

  await visit(page, '/profile');
  await expect(signInDrawer(page)).toBeVisible();
  await page.locator('header a[href="/"]').click();
  await expect(page).toHaveURL(/\/map/);
  await expect(signInDrawer(page)).toBeHidden();
});
