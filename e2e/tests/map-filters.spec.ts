import type { Page } from '@playwright/test';
import {
  createAccount,
  addPlatform,
  expect,
  expectAccessible,
  signIn,
  signInDrawer,
  test,
} from '../support';

const drawer = (page: Page) => page.getByRole('region', { name: 'Filters' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choice = (page: Page, label: string) =>
  drawer(page).getByRole('button', { name: new RegExp(`^${label} \\d+$`) });
const parameter = (page: Page, name: string) => new URL(page.url()).searchParams.get(name);

/** Markers, with the platforms that each cluster stands for. */
async function expectOnMap(page: Page, count: number) {
  const markers = page.getByRole('group', { name: 'Platforms', exact: true }).getByRole('button');
  const total = (all: Element[]) =>
    all.reduce(
      (sum, { ariaLabel }) => sum + 1 + Number(/(\d+) more nearby/.exec(ariaLabel!)?.[1] ?? 0),
      0,
    );

  await expect.poll(() => markers.evaluateAll(total)).toBe(count);
}

async function expectControlsApart(page: Page) {
  const overlapping = await page.locator('[data-slot] > *, [data-zoom]').evaluateAll((all) => {
    const boxes = all.map((one) => ({
      text: one.textContent,
      ...one.getBoundingClientRect().toJSON(),
    }));
    const touch = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

    return boxes.filter((a) => a.right > innerWidth || boxes.some((b) => touch(a, b)));
  });

  expect(overlapping).toEqual([]);
}

test('filters narrow the map, and live in its address', async ({ page, demo, isMobile }) => {
  const fleet = (
    await (await page.request.get(`${demo.url}/api/v1/obs-datasets.geojson`)).json()
  ).features.map(({ properties }) => properties);
  const erie = fleet.filter(({ body_of_water }) => body_of_water === 'lake-erie');
  const buoys = erie.filter(({ platform_type }) => platform_type === 'moored_buoy');
  const withOxygen = buoys.filter(({ parameters }) =>
    parameters.some(({ standard_name }) => standard_name.includes('oxygen')),
  );

  await test.step('a link is followed, apart from what is malformed', async () => {
    await page.goto(
      `${demo.url}/map?lake=erie&tags=platforms:buoy-raft,:,moon:x&status=%25&coords=1,2`,
    );
    await expect(button(page, 'Remove Buoy filter')).toBeVisible();
    await expect(
      isMobile
        ? page.getByRole('button', { name: '+1 more' })
        : button(page, 'Remove Lake Erie filter'),
    ).toBeVisible();
    await expectOnMap(page, buoys.length);
  });

  await test.step('an owner and the weather exclude each other', async () => {
    await button(page, 'Filter').click();
    await expect(choice(page, 'Erie')).toHaveAttribute('aria-pressed', 'true');
    await choice(page, 'Wind').click();
    await choice(page, 'Erie Network').click();
    await expect(page).toHaveURL(/tags=platforms:[a-z-]+,org:34/);
    await expect(choice(page, 'Wind')).toHaveAttribute('aria-pressed', 'false');
    await expectAccessible(page);

    await page.goBack();
    await expect(choice(page, 'Wind')).toHaveAttribute('aria-pressed', 'true');
    await choice(page, 'Wind').click();
  });

  await test.step('water quality', async () => {
    expect(withOxygen.length).toBeGreaterThan(0);
    await choice(page, 'Dissolved Oxygen').click();
    await page.getByRole('button', { name: `Show ${withOxygen.length} Platform` }).click();
    await expect(button(page, 'Filter')).toBeFocused();
    await expectOnMap(page, withOxygen.length);
  });

  await test.step('a lake card moves the map, and Paths stands on the Moving tag', async () => {
    await button(page, 'Filter').click();
    await drawer(page).getByRole('button', { name: 'Clear All' }).click();
    await expect(button(page, `Show ${fleet.length} Platforms`)).toBeVisible();
    await choice(page, 'Michigan').click();
    await choice(page, 'Moving').click();
    await page.keyboard.press('Escape');
    await page.getByRole('switch', { name: 'Paths', checked: true }).click();
    await expect(page).toHaveURL(/lake=michigan.*tags=platforms:moving.*paths=off/);
    await expectControlsApart(page);

    await button(page, 'Remove Moving filter').click();
    await expectOnMap(
      page,
      fleet.filter(({ body_of_water }) => body_of_water === 'lake-michigan').length,
    );
    expect(parameter(page, 'paths')).toBeNull();
  });

  await test.step('a visitor is asked to sign in for Favorites', async () => {
    await button(page, 'Favorites').click();
    await expect(signInDrawer(page)).toBeVisible();
    expect(parameter(page, 'favorites')).toBeNull();
  });
});

test('a view of favorites is saved, edited, reopened and removed', async ({ page, server }) => {
  const account = await createAccount(server);
  const at = { latitude: 48.2, longitude: -88.1 };
  const { obs_dataset_id } = await addPlatform(server, at);
  const views = page.getByRole('list', { name: 'Saved views' });
  const name = '<b>Home</b> & away';

  await addPlatform(server, at);
  await account.call('v1/obs-dataset-favorites', { obs_dataset_id });
  await signIn(page, server, account);

  await test.step('nothing matches, and then one favorite', async () => {
    await page.goto('/map?coords=-88.1,48.2,11&status=decommissioned&favorites=1');
    await expect(page.getByText('No platforms match these filters.')).toBeVisible();
    await button(page, 'Clear All').click();
    await expectOnMap(page, 2);
    await button(page, 'Favorites').click();
    await expectOnMap(page, 1);
  });

  await test.step('save', async () => {
    await button(page, 'Filter').click();
    await button(page, 'Save View').click();
    await page
      .getByRole('dialog', { name: 'Views and Filters Saved' })
      .getByLabel('Nickname')
      .fill(name);
    await button(page, 'Done').click();
    await expect(views).toContainText(`${name}All lakes · My Favorites`);
  });

  await test.step('edit', async () => {
    await page.getByRole('link', { name: `Edit ${name}` }).click();
    await expect(drawer(page)).toContainText(`Editing your saved Location and Filter ${name}`);
    await choice(page, 'Buoy').click();
    await drawer(page).getByLabel('Name').fill(' ');
    await button(page, 'Save Changes').click();
    await expect(drawer(page).getByRole('alert')).toHaveText('Please enter a name for this view.');
    await drawer(page).getByLabel('Name').fill('Isle');
    await button(page, 'Save Changes').click();
    await expect(page).not.toHaveURL(/editing/);
  });

  await test.step('reopen from My Favorites, and remove', async () => {
    await page.goto('/profile/favorites');
    await views.getByRole('link', { name: /^Isle/ }).click();
    await expect(button(page, 'Remove Buoy filter')).toBeVisible();
    await expectOnMap(page, 1);
    expect(parameter(page, 'coords')).toBe('-88.1,48.2,11');

    await page.goBack();
    await button(page, 'Remove Isle').click();
    await page
      .getByRole('alertdialog', { name: 'Are you sure ?' })
      .getByRole('button', { name: 'Remove' })
      .click();
    await expect(page.getByText('Platform successfully removed from favorites')).toBeVisible();
    await expect(page.getByText('You have no saved views.')).toBeVisible();
  });
});
