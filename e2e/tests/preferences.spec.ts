import type { Page } from '@playwright/test';
import {
  addPlatform,
  createAccount,
  everyTenMinutes,
  expect,
  expectAccessible,
  logIn,
  minutesAgo,
  plottedValues,
  signIn,
  test,
} from '../support';

const radio = (page: Page, name: string) => page.getByRole('main').getByRole('radio', { name });

function addBuoy(server) {
  const last = minutesAgo(5);

  return addPlatform(server, { latitude: 45.9, longitude: -86.2 }, [
    { standard_name: 'sea_water_temperature', depth: 0, value: 20, unit: 'degC', timestamp: last },
    ...everyTenMinutes(last, [5, 10], { standard_name: 'wind_speed' }),
  ]);
}

test("a tile's pin leads through sign-in to its row, and the choices show on going back", async ({
  page,
  server,
}) => {
  const account = await createAccount(server);
  const buoy = await addBuoy(server);
  const tiles = page.getByRole('main').getByRole('link', { name: /^(Water temp|Wind speed)/ });
  const pin = page.getByRole('button', { name: 'Pin Wind speed', exact: true });

  await page.goto(`/data-console/${buoy.obs_dataset_id}`);
  await expect(tiles).toContainText(['68.00 °F', '19.44 kt']);
  await page.getByRole('button', { name: 'Pin this parameter', description: 'Wind speed' }).click();
  await logIn(page, account);

  await expect(pin).toBeFocused();
  await expect(pin).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.getByLabel('Unit of Wind speed', { exact: true }).selectOption('km/h');
  await radio(page, 'Celsius').check();

  await page.getByRole('button', { name: 'Wind', exact: true }).click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Wind']);
  await expectAccessible(page);

  await page.goBack();
  await expect(tiles).toContainText(['36.00 km/h', '20.00 °C']);
  await expect(page.getByRole('heading', { name: 'PINNED' })).toBeVisible();
  await expect
    .poll(() => account.call('v1/user'))
    .toMatchObject({
      temp_preference: 'celsius',
      unit_preferences: [{ name: 'wind_speed', value: 'kilometers_per_hour', pinned: true }],
    });
});

test('@desktop another browser finds the choices in every remote, and its tabs follow a change', async ({
  page,
  browser,
  server,
}) => {
  const account = await createAccount(server);
  const buoy = await addBuoy(server);

  await signIn(page, server, account);
  await page.goto('/profile/preferences');
  await page.getByLabel('Unit of Wind speed', { exact: true }).selectOption('km/h');
  await radio(page, 'Celsius').check();
  await radio(page, 'UTC').check();
  await expect.poll(() => account.call('v1/user')).toMatchObject({ time_zone_preference: 'utc' });

  const elsewhere = await browser.newContext();
  const [map, graph] = [await elsewhere.newPage(), await elsewhere.newPage()];
  const drawer = map.getByRole('region', { name: 'Platform details' });
  const [, datasetId, parameterId] = /(\d+)\/parameter\/(\d+)/.exec(
    await buoy.chartPath('wind_speed'),
  )!;

  await signIn(map, server, account);
  await map.goto(`/map?platform=${buoy.org_platform_id}`);
  await expect(drawer).toContainText('20.00 °C');
  await expect(drawer).toContainText('36.00 km/h');

  await graph.goto(`/workspace-beta?datasetIds=${datasetId}&parameterIds=${parameterId}`);
  await expect.poll(() => plottedValues(graph, 'line')).toEqual([[18, 36]]);
  await expect(graph.getByRole('main')).toContainText('UTC');

  await graph.goto('/profile/preferences');
  await graph.getByLabel('Unit of Wind speed', { exact: true }).selectOption('Default (kt)');
  await expect(drawer).toContainText('19.44 kt');
  await elsewhere.close();
});

test('@phone a choice that cannot be saved is taken back, with a message', async ({
  page,
  server,
}) => {
  await signIn(page, server, await createAccount(server));
  await page.goto('/profile/preferences');
  await expect(page.getByRole('searchbox', { name: 'Search parameters' })).toBeVisible();

  await page.context().setOffline(true);
  await radio(page, 'Metric').click();
  await expect(
    page.getByText('There was an error saving your data. Please try again.'),
  ).toBeVisible();
  await expect(radio(page, 'Imperial')).toBeChecked();
});
