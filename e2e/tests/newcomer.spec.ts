import {
  PASSWORD,
  accountMenu,
  addPlatform,
  expect,
  logIn,
  logInButton,
  logOut,
  minutesAgo,
  testWithMail as test,
} from '../support';

test('@desktop a newcomer signs up by mail, and finds a favourite and a unit in a second browser', async ({
  page,
  browser,
  site,
  smtp,
}) => {
  const account = { username: 'newcomer', email: 'newcomer@example.org', password: PASSWORD };
  const buoy = await addPlatform(site, { platform_name: 'Harbor Mouth Buoy' }, [
    { standard_name: 'wind_speed', value: 10, timestamp: minutesAgo(5) },
  ]);
  const platformPath = `/data-console/${buoy.obs_dataset_id}`;
  const drawer = page.getByRole('dialog');

  await page.goto(platformPath);
  await logInButton(page).click();
  await drawer.getByRole('button', { name: 'Create Account' }).click();
  await drawer.getByLabel('First Name').fill('Test');
  await drawer.getByLabel('Last Name').fill('Angler');
  await drawer.getByLabel('Username').fill(account.username);
  await drawer.getByLabel('Email').fill(account.email);
  await drawer.getByLabel('Password', { exact: true }).fill(account.password);
  await drawer.getByRole('button', { name: 'Create Account' }).click();
  await drawer.getByLabel('Confirmation Code').fill(await smtp.nextCode(account.email));
  await drawer.getByRole('button', { name: 'Confirm' }).click();
  await expect(accountMenu(page)).toBeVisible();

  await page.getByRole('button', { name: /Mark As Favorite/ }).click();
  await expect(page.getByRole('button', { name: /Remove Favorite/ })).toBeVisible();
  await page.goto('/profile/preferences');
  await Promise.all([
    page.waitForResponse((reply) => reply.request().method() === 'PUT' && reply.ok()),
    page.getByLabel('Unit of Wind speed', { exact: true }).selectOption('km/h'),
  ]);
  await logOut(page);

  const second = await browser.newPage();
  const windTile = second.getByRole('main').getByRole('link', { name: /^Wind speed/ });

  await second.goto(platformPath);
  await expect(windTile).toContainText('19.44 kt');
  await logInButton(second).click();
  await logIn(second, { ...account, username: account.email });
  await expect(windTile).toContainText('36.00 km/h');

  await second.goto('/profile/favorites');
  await expect(second.getByRole('main')).toContainText('Harbor Mouth Buoy');
  await second.close();
});
