import { addPlatform, expect, expectAccessible, minutesAgo, test } from '../support';
import { storedReplies } from '../support/local-tables';

const readings = () => [
  { timestamp: minutesAgo(30), standard_name: 'wind_speed', value: 19.5 },
  { timestamp: minutesAgo(30), standard_name: 'sea_water_temperature', value: 295.1 },
];

test('@desktop the redirects and the look-up by platform id lead to the right pages', async ({
  page,
  server,
}) => {
  const platform = await addPlatform(server);

  for (const [from, to] of [
    ['/', /\/map/],
    ['/platforms', /\/data-console$/],
    [`/platforms/${platform.org_platform_id}`, `/data-console/${platform.obs_dataset_id}`],
    [`/${platform.org_platform_id.toLowerCase()}`, `/data-console/${platform.obs_dataset_id}`],
  ]) {
    await page.goto(from);
    await expect(page).toHaveURL(to);
  }

  await page.goto('/no-such-buoy');
  await expect(page.getByText('Platform not found')).toBeVisible();
  await expect(page.getByText('Check the ID column')).toBeVisible();
});

test('an unknown path shows the not-found screen, and Go Back leaves it', async ({ page }) => {
  await page.goto('/no/such/page');

  await expect(page.getByRole('heading', { name: 'Uh oh!' })).toBeVisible();
  await expect(
    page.getByText('It looks like we are having trouble loading this page.'),
  ).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Go Back' }).click();
  await expect(page).toHaveURL(/\/map/);
});

const countStored = async (page) => (await storedReplies(page)).length;

test('@desktop a crash shows the error screen, and empties the local database', async ({
  page,
}) => {
  await page.goto('/data-console/groups');
  await expect.poll(() => countStored(page)).toBe(2);

  await page.route('**/api/v1/organizations', (route) =>
    route.fulfill({ json: { not: 'a list' } }),
  );
  await page.reload();

  await expect(page.getByText('It looks like an error has occurred!')).toBeVisible();
  await expect.poll(() => countStored(page)).toBe(0);

  await page.getByRole('button', { name: 'Go Back' }).click();
  await expect(page).toHaveURL(/\/map/);
});

test('@phone with the API unreachable, the last readings show with their age', async ({
  page,
  server,
}) => {
  const platform = await addPlatform(server, {}, readings());
  const tile = page.getByRole('link', { name: /Wind speed/ });

  await page.goto(`/data-console/${platform.obs_dataset_id}`);
  await expect.poll(() => countStored(page)).toBeGreaterThanOrEqual(5);

  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Offline.')).toBeVisible();
  await expect(tile).toContainText(/37\.90 kt.*\d\d min ago/);

  await page.unroute('**/api/**');
  await page.getByRole('button', { name: 'Reconnect' }).click();
  await expect(page.getByText('Offline.')).toBeHidden();
});

test('units change at once in every remote, and are remembered', async ({ page, server }) => {
  const platform = await addPlatform(server, {}, readings());
  const main = page.getByRole('main');

  await page.goto(`/data-console/${platform.obs_dataset_id}`);
  await expect(main).toContainText('37.90 kt');
  await expect(main).toContainText('71.51 °F');

  await page.getByRole('button', { name: 'Preferences' }).click();
  await page.getByRole('radio', { name: 'Metric' }).check();
  await page.getByRole('radio', { name: 'Celsius' }).check();
  await expectAccessible(page);
  await expect(main).toContainText('19.50 m/s');
  await expect(main).toContainText('21.95 °C');

  await page.goto('/profile/preferences');
  await expect(main.getByRole('radio', { name: 'Metric' })).toBeChecked();
  await expectAccessible(page);
});

test.describe('in Canadian English', () => {
  test.use({ locale: 'en-CA' });

  test('@phone units start metric', async ({ page, server }) => {
    const platform = await addPlatform(server, {}, readings());

    await page.goto(`/data-console/${platform.obs_dataset_id}`);
    await expect(page.getByRole('link', { name: /Water temperature/ })).toContainText('21.95 °C');
  });
});

test('@desktop the top bar and the side menu work by keyboard', async ({ page, server }) => {
  await addPlatform(server, { platform_name: 'Keyboard Buoy' });
  const bar = page.getByRole('banner');
  const side = page.getByRole('navigation', { name: 'Section' });

  await page.goto('/map');
  await bar.getByRole('button', { name: 'Console' }).press('Enter');
  await expect(bar.getByRole('navigation').getByRole('link')).toHaveText([
    'Map',
    'Observing Platforms',
    'Datasets',
    'Groups',
  ]);
  await page.keyboard.press('Escape');
  await expect(bar.getByRole('link', { name: 'Groups' })).toBeHidden();
  await expect(side).toBeHidden();

  for (const key of ['Enter', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Groups' })).toBeVisible();
  await expect(side.getByRole('link', { name: 'Groups' })).toHaveAttribute('aria-current', 'page');
  await expect(side.getByRole('link', { name: 'Workspace Beta' })).toBeVisible();

  await page
    .getByRole('main')
    .getByRole('link', { name: /Site operator/ })
    .click();
  await expect(page.getByRole('heading', { name: 'Site operator' })).toBeVisible();
  await expectAccessible(page);

  const search = bar.getByRole('searchbox', { name: 'Search Tern by Keyword' });
  await search.fill('keyboard b');
  await search.press('Enter');
  await expect(page).toHaveURL('/search?query=keyboard%20b');
  await bar.getByRole('link', { name: 'Map', exact: true }).click();
  await expect(search).toHaveValue('');
});

test('@phone the menu and the search open as drawers', async ({ page }) => {
  await page.goto('/profile/preferences');

  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(
    page.getByRole('dialog').getByRole('link', { name: 'Observing Platforms' }),
  ).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Support Tern' }).click();
  await expect(page.getByRole('heading', { name: /Keep Tern Soaring/ })).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Support' })).toBeHidden();

  await page.getByRole('button', { name: 'Search' }).click();
  await expect(
    page.getByRole('dialog', { name: 'What are you looking for?' }).getByRole('searchbox'),
  ).toBeFocused();
  await page.keyboard.type('holland\n');
  await expect(page).toHaveURL('/search?query=holland');
});
