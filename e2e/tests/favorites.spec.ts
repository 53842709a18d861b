import type { Page } from '@playwright/test';
import {
  addPlatform,
  createAccount,
  expect,
  expectAccessible,
  logIn,
  logInButton,
  logOut,
  signIn,
  test,
  uniqueWord,
} from '../support';

const FAVORITES = 'v1/obs-dataset-favorites';
const EMPTY = 'You have no favorite platforms.';

const button = (page: Page, name: string) => page.getByRole('button', { name }).first();
const rowsOf = (page: Page, list: string) =>
  page.getByLabel(list, { exact: true }).locator('tbody > tr, li');

const save = (account, { obs_dataset_id }, nickname?: string) =>
  account.call(FAVORITES, { obs_dataset_id, nickname });
const expectSaved = (account, favorites: object[]) =>
  expect.poll(() => account.call(FAVORITES)).toMatchObject(favorites);

test("a visitor's star on the map is saved once they sign in, and is in the console", async ({
  page,
  server,
}) => {
  const account = await createAccount(server);
  const platform_name = `Shoal ${uniqueWord()}`;
  const { org_platform_id, obs_dataset_id } = await addPlatform(server, {
    platform_name,
    latitude: 47.2,
    longitude: -90.9,
  });

  await page.goto(`/map?favorite_platform=${org_platform_id}`);
  await button(page, 'Mark As Favorite').click();
  await logIn(page, account);

  await expect(button(page, 'Remove Favorite')).toBeVisible();
  await expect(button(page, `${platform_name}, favorite`)).toBeVisible();
  await expectSaved(account, [{ obs_dataset_id }]);

  await page.goto('/data-console');
  await page.getByRole('link', { name: 'My Favorites 1' }).click();
  await expect(rowsOf(page, 'Platforms')).toContainText([platform_name]);
  await expectAccessible(page);

  await button(page, `Remove Favorite: ${platform_name}`).click();
  await expect(page.getByText(EMPTY)).toBeVisible();
  await expectSaved(account, []);
});

test('My Favorites gives a nickname, which stays text, and removes after asking', async ({
  page,
  server,
  isMobile,
}) => {
  const account = await createAccount(server);
  const nickname = '<img src=x> Zebra reef';
  const field = page.getByRole('textbox', { name: 'Nickname' });

  for (const platform_name of ['Alpena Buoy', 'Belle Buoy']) {
    await save(account, await addPlatform(server, { platform_name }));
  }
  await signIn(page, server, account);
  await page.goto('/profile/favorites');
  await expect(rowsOf(page, 'Favorites')).toContainText(['Alpena Buoy', 'Belle Buoy']);
  if (isMobile) await page.getByRole('link', { name: 'Alpena Buoy' }).click();

  await button(page, 'Edit the nickname of Alpena Buoy').press('Enter');
  await expect(field).toBeFocused();
  await field.fill(nickname);

  await page.route(`**/${FAVORITES}/*`, (route) => route.abort(), { times: 1 });
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('The nickname could not be saved.');
  await expect(field).toHaveValue(nickname);

  await field.press('Enter');
  await expect(button(page, `Edit the nickname of ${nickname}`)).toBeFocused();
  await expectSaved(account, [{ nickname }, { nickname: null }]);
  await expectAccessible(page);

  await button(page, isMobile ? 'Remove' : `Remove ${nickname}`).click();
  const dialog = page.getByRole('alertdialog', { name: 'Are you sure ?' });

  await expect(dialog).toContainText(`${nickname} will be removed`);
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('Platform successfully removed from favorites')).toBeVisible();
  await expect(rowsOf(page, 'Favorites')).toContainText(['Belle Buoy']);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expectSaved(account, [{ nickname: null }]);
});

test('@desktop a nickname finds its platform, and the next person at the browser sees none of it', async ({
  page,
  server,
}) => {
  const [first, second] = [await createAccount(server), await createAccount(server)];
  const nickname = uniqueWord();
  const platform = await addPlatform(server, { platform_name: 'Crib Buoy' });
  const main = page.getByRole('main');

  await save(first, platform, nickname);
  await signIn(page, server, first);
  await page.goto(`/search?query=${nickname}`);
  await expect(button(page, 'Remove Favorite: Crib Buoy')).toBeVisible();
  await page.getByRole('link', { name: 'Crib Buoy' }).click();
  await expect(main).toContainText(`Site operator · Saved as “${nickname}”`);

  await logOut(page);
  await expect(button(page, 'Mark As Favorite')).toBeVisible();
  await logInButton(page).click();
  await logIn(page, second);
  await expect(main).not.toContainText(nickname);

  await page.route(`**/${FAVORITES}`, (route) =>
    route.request().method() === 'POST' ? route.abort() : route.fallback(),
  );
  await button(page, 'Mark As Favorite').click();
  await expect(page.getByRole('alert')).toContainText('The favorite could not be saved.');
  await expect(button(page, 'Mark As Favorite')).toBeVisible();

  await expectSaved(second, []);
  await expectSaved(first, [{ nickname }]);
});
