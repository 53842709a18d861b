import type { Page } from '@playwright/test';
import { addPlatform, expect, expectAccessible, minutesAgo, test, waitForMark } from '../support';

const markers = (page: Page) => page.getByRole('group', { name: 'Platforms' }).getByRole('button');
const marker = (page: Page, name: string) => markers(page).and(page.getByRole('button', { name }));
const drawer = (page: Page) => page.getByRole('region', { name: 'Platform details' });
const urlZoom = (page: Page) =>
  Number(new URL(page.url()).searchParams.get('coords')?.split(',')[2]);

function water(celsius: number, minutes = 10) {
  return {
    timestamp: minutesAgo(minutes),
    standard_name: 'sea_water_temperature',
    value: celsius,
    unit: 'degC',
    depth: 0,
  };
}

async function openMap(page: Page, address: string) {
  await page.goto(address);
  await waitForMark(page, 'tern:markers');
}

async function showAllReadings(page: Page, isMobile: boolean) {
  if (isMobile) await page.getByRole('button', { name: 'Show all readings' }).click();
}

test('a marker leads to its readings, which stay live, and a hostile name stays text', async ({
  page,
  server,
  isMobile,
}) => {
  const name = '<img src=x onerror=document.title=1>';
  const wind = { timestamp: minutesAgo(10), standard_name: 'wind_speed', value: 19.5 };
  const buoy = await addPlatform(
    server,
    { platform_name: name, latitude: 47.5, longitude: -87.3 },
    [water(20, 30), wind],
  );

  await openMap(page, '/map?coords=-87.3,47.5,8');
  await expect(marker(page, name)).toHaveText('68°');
  const pill = await marker(page, name).elementHandle();

  await marker(page, name).click();
  await expect(drawer(page).getByRole('heading', { name })).toBeFocused();
  await expect(page).toHaveURL(new RegExp(`platform=${buoy.org_platform_id}`));
  await expect(drawer(page)).toContainText('37.90 kt');
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await expectAccessible(page);

  await buoy.push([water(21, 1)]);
  await expect(marker(page, name)).toHaveText('70°');
  await expect(drawer(page)).toContainText('69.80 °F');
  expect(await pill!.evaluate((element) => element.isConnected)).toBe(true);

  await showAllReadings(page, isMobile);
  await expect(drawer(page)).toContainText('Buoy · Lake Superior');
  await drawer(page).getByRole('button', { name: 'Wind', exact: true }).click();
  await expect(drawer(page)).not.toContainText('69.80');
  await expectAccessible(page);

  await drawer(page).getByRole('link', { name: 'Dive Deeper' }).click();
  await expect(page).toHaveURL(`/data-console/${buoy.obs_dataset_id}`);
  await page.goBack();
  await expect(marker(page, name)).toHaveAttribute('aria-current', 'true');
});

test('the keyboard reaches every platform of a cluster, also those on one pier', async ({
  page,
  server,
}) => {
  for (const [platform_name, longitude] of [
    ['Pier Mast', -77.5],
    ['Pier Intake', -77.5],
    ['Outer Buoy', -77.4],
  ]) {
    await addPlatform(server, { platform_name, longitude, latitude: 43.6 }, [water(10)]);
  }

  await openMap(page, '/map?coords=-77.5,43.6,6');
  await expect(marker(page, 'Pier Mast')).toHaveText('50°+2');
  await marker(page, 'Pier Mast').press('Enter');
  await expect(marker(page, 'Outer Buoy')).toBeInViewport();
  await expect.poll(() => urlZoom(page)).toBeGreaterThan(7);

  await expect(marker(page, 'Pier Mast, Active, water 50 °F, 1 more nearby')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: '2 platforms here' })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(drawer(page).getByRole('heading', { name: 'Pier Intake' })).toBeFocused();

  await page.keyboard.press('Escape');
  await expect(drawer(page)).toBeHidden();
  await expect(
    page.getByRole('region', { name: /^Map/ }).and(page.locator(':focus-within')),
  ).toBeVisible();
});

test('links, neighbours and Back move between platforms, old and silent ones too', async ({
  page,
  server,
  isMobile,
}) => {
  const at = (platform_name, longitude, latitude, readings) =>
    addPlatform(server, { platform_name, longitude, latitude }, readings);
  // So close in longitude that no other test's platform comes between them.
  const old = await at('Slow Buoy', -82.71372, 45.2, [water(15, 310)]);
  await at('Silent Buoy', -82.71371, 45.3, [water(15, 3000)]);

  await openMap(page, `/map?coords=nonsense&platform=${old.org_platform_id.toLowerCase()}`);
  await expect(marker(page, 'Slow Buoy, Active, water 59 °F (old)')).toBeInViewport();
  await expect(drawer(page)).toContainText('Old · 5 h ago');

  await showAllReadings(page, isMobile);
  await page.getByRole('button', { name: 'Next platform' }).click();
  await expect(drawer(page)).toContainText("This platform doesn't appear to be sending us data.");
  await expect(drawer(page).getByRole('link', { name: 'Chart its last readings' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Next platform' })).toBeFocused();
  await expect(page.getByLabel('Silent Buoy, Unavailable')).not.toContainText('°');

  await page.goBack();
  await expect(drawer(page).getByRole('heading', { name: 'Slow Buoy' })).toBeVisible();
  await drawer(page).getByRole('button', { name: 'Close' }).click();
  await expect(marker(page, 'Slow Buoy')).toBeFocused();

  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect.poll(() => urlZoom(page)).toBe(8);
  const before = await marker(page, 'Slow Buoy').boundingBox();

  await page.reload();
  await expect.poll(() => marker(page, 'Slow Buoy').boundingBox()).toEqual(before);
});

test('@desktop dragging a marker moves the map and opens nothing', async ({ page, server }) => {
  await addPlatform(server, { platform_name: 'Handle Buoy', longitude: -81, latitude: 45.3 });
  await openMap(page, '/map?coords=-81,45.3,8&lake=huron');

  await marker(page, 'Handle Buoy').hover();
  await page.mouse.down();
  await page.mouse.move(600, 400, { steps: 5 });
  await page.mouse.up();

  await expect(page).toHaveURL(/coords=-80\.\d+,[\d.]+,8&lake=huron$/);
  await expect(drawer(page)).toBeHidden();
});

test('the demo fleet is all in view with no overlap, behind the appeal and after it', async ({
  page,
  demo,
  isMobile,
}) => {
  await openMap(page, `${demo.url}/landing`);
  const appeal = page.getByRole('region', { name: 'Welcome' });

  await expect(appeal.getByRole('link', { name: 'Support' })).toHaveAttribute(
    'href',
    '/support-tern',
  );
  await expect(appeal.getByRole('link', { name: 'View Platform List' })).toHaveCount(
    isMobile ? 1 : 0,
  );
  await expectAccessible(page);
  await appeal.getByRole('link', { name: 'Close' }).click();
  await expect(page).toHaveURL(`${demo.url}/map`);

  const visible = (await (await page.request.get(`${demo.url}/api/v1/platform-markers`)).json())
    .length;

  await expect(async () => {
    const pills = await markers(page).evaluateAll((elements) =>
      elements.map((element) => ({
        box: element.getBoundingClientRect().toJSON(),
        count: 1 + Number(element.querySelector('small')?.textContent ?? 0),
      })),
    );
    const touch = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

    expect(pills.reduce((sum, { count }) => sum + count, 0)).toBe(visible);
    expect(
      pills.filter((a, index) => pills.slice(0, index).some((b) => touch(a.box, b.box))),
    ).toEqual([]);
  }).toPass();

  if (isMobile) await page.getByRole('button', { name: 'Legend' }).click();
  await expect(page.getByRole('region', { name: 'Legend' })).toContainText('Sampling Location');
  await expectAccessible(page);
});

test('@phone swipes expand, collapse and close the sheet', async ({ page, server }) => {
  const buoy = await addPlatform(server, { longitude: -80.5, latitude: 42.3 }, [
    water(12),
    ...Object.entries({
      wind_speed: 14.86,
      wind_from_direction: 292,
      sea_surface_wave_significant_height: 3.1,
      sea_surface_wave_from_direction: 292,
    }).map(([standard_name, value]) => ({ timestamp: minutesAgo(10), standard_name, value })),
  ]);
  const touchscreen = await page.context().newCDPSession(page);

  async function swipeTitle(distancePx: number) {
    const title = drawer(page).getByRole('heading', { name: buoy.platform_name });

    // This waits for the sheet to stand still.
    await title.tap({ trial: true });
    const { x, y } = (await title.boundingBox())!;

    await touchscreen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y }],
    });
    await touchscreen.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ x, y: y + distancePx }],
    });
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  await openMap(page, `/map?platform=${buoy.org_platform_id}`);
  await swipeTitle(-80);
  await expect(page.getByRole('link', { name: 'Dive Deeper' })).toBeVisible();
  await swipeTitle(80);
  await expect(page.getByRole('list', { name: 'Latest readings' })).toContainText('53.60 °F');

  // The longest direction stays on its name's line.
  const waves = drawer(page).getByText('Waves', { exact: true }).locator('..');
  await expect(waves).toContainText('from WNW');
  expect((await waves.boundingBox())!.height).toBeLessThan(24);

  await swipeTitle(80);
  await expect(drawer(page)).toBeHidden();
});
