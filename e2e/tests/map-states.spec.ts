import { addPlatform, expect, expectAccessible, startTern, test, waitForMark } from '../support';

const STYLE_URL = 'https://styles.test/style.json';

const STYLE = {
  version: 8,
  sources: {
    coast: {
      type: 'geojson',
      attribution: '<a href="https://styles.test">© Coast Survey</a>',
      data: { type: 'Point', coordinates: [-84, 45] },
    },
  },
  layers: [{ id: 'coast', type: 'circle', source: 'coast' }],
};

test('the map says what failed, and Retry mends it', async ({ page, server }) => {
  await addPlatform(server);
  await page.route('**/platform-markers', (route) => route.abort());
  await page.route('**/basemap/lakes.json', (route) => route.abort());

  await page.goto('/map');
  await expect(page.getByRole('alert')).toContainText('The platforms could not be loaded.');
  await expectAccessible(page);

  await page.unroute('**/platform-markers');
  await page.getByRole('button', { name: 'Retry' }).click();
  await waitForMark(page, 'tern:markers');
  await expect(page.getByRole('alert')).toContainText('Part of the base map could not be loaded.');

  await page.unroute('**/basemap/lakes.json');
  const land = page.waitForResponse('**/basemap/land.json');
  await page.getByRole('button', { name: 'Retry' }).click();
  expect((await land).ok()).toBe(true);
  await expect(page.getByRole('alert')).toBeHidden();

  await page.goto('/map?platform=NO-SUCH-ID');
  await expect(page.getByText('Platform not found.')).toBeVisible();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page).not.toHaveURL(/platform=/);

  await page.goto('/map?coords=-89.4,43.07,9.5');
  await page.getByRole('button', { name: 'Show Nearest' }).click();
  await expect(page.getByText('No platforms in view.')).toBeHidden();
  await expect(page.locator('[data-platform]').first()).toBeAttached();
});

test('@desktop a style replaces the base map, which returns if the style fails', async ({
  page,
}) => {
  const server = await startTern(['--empty'], { TERN_MAP_STYLE_URL: STYLE_URL });
  const sheets: string[] = [];

  try {
    page.on(
      'request',
      (request) => request.url().includes('/basemap/') && sheets.push(request.url()),
    );
    await page.route(STYLE_URL, (route) => route.fulfill({ json: STYLE }));

    await page.goto(`${server.url}/map`);
    await expect(page.getByText('Not for navigation · © Coast Survey')).toBeVisible();
    await expect(page.getByText('No platforms yet.')).toBeVisible();
    // Overlays are clipped to the lakes' sheet on any base map.
    expect(sheets.filter((url) => !url.endsWith('/lakes.json'))).toEqual([]);

    await addPlatform(server, { platform_name: 'First Buoy' });
    await expect(page.getByRole('button', { name: 'First Buoy' })).toBeVisible();

    await page.route(STYLE_URL, (route) => route.abort());
    await page.reload();
    await expect(page.getByText('Natural Earth')).toBeVisible();
  } finally {
    await server.stop();
  }
});
