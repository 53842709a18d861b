import { addPlatform, expect, expectAccessible, minutesAgo, plottedValues, test } from '../support';

test('shows who and where a platform is, and its readings by depth', async ({ page, server }) => {
  const timestamp = minutesAgo(5);
  const water = { standard_name: 'sea_water_temperature', unit: 'degC', timestamp };
  const platform = await addPlatform(
    server,
    { platform_name: '<b>x</b> & Co', latitude: 41.982, longitude: -86.619 },
    [
      { ...water, depth: 1, value: 22 },
      { ...water, depth: 10, value: 15 },
      { ...water, depth: 20, value: 6 },
      { standard_name: 'wind_speed', value: 0, timestamp },
      { standard_name: 'air_temperature', value: 295.1, timestamp: minutesAgo(3 * 1440 + 5) },
    ],
  );
  const main = page.getByRole('main');
  const readings = page.getByRole('region', { name: 'Latest Observations' });

  await page.goto(`/data-console/${platform.obs_dataset_id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>x</b> & Co');
  await expect(main).toContainText(`${platform.org_platform_id} · Buoy · Lake Michigan`);
  await expect(main).toContainText(/Active.*Online/);
  await expect(main).toContainText('41.9820° N, 86.6190° W');
  await expect(main).toContainText('41° 58.920′ N, 86° 37.140′ W');
  await expect(page.getByRole('img', { name: 'Map of where <b>x</b> & Co is' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'View in Map' })).toHaveAttribute(
    'href',
    `/map?platform=${platform.org_platform_id}`,
  );

  await expect(readings.getByRole('heading', { level: 3 })).toHaveText([
    'SURFACE',
    '3FT DEPTH',
    '33FT DEPTH',
    '66FT DEPTH',
    'No recent observations',
  ]);
  await expect(readings.getByRole('link')).toHaveText([
    /0\.00 kt/,
    /71\.60 °F/,
    /59\.00 °F/,
    /42\.80 °F/,
    'Air temperatureLast reported 3 days ago',
  ]);
  await expectAccessible(page);

  await readings.getByRole('button', { name: 'Water temp' }).click();
  await expect(readings.getByRole('link')).toHaveCount(3);
  await readings.getByRole('link', { name: /59\.00/ }).click();
  await expect.poll(() => plottedValues(page, 'dots')).toEqual([[59]]);

  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
  await expect(readings).toBeVisible();
});

test('says when a platform is silent, or does not exist @desktop', async ({ page, server }) => {
  const { obs_dataset_id: id } = await addPlatform(server);

  await page.goto(`/data-console/${id}`);
  await expect(page.getByText("This platform doesn't appear to be sending us data.")).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Unavailable.*Offline/);

  await page.goto(`/data-console/${id}/parameter/999999`);
  await expect(page.getByText('Parameter not found')).toBeVisible();

  for (const path of ['999999', 'abc', '1e0', '99999999999', '0/parameter/1']) {
    await page.goto(`/data-console/${path}`);
    await expect(page.getByRole('main').getByText('Platform not found')).toBeVisible();
  }
});
