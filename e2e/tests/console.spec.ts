import {
  addPlatform,
  everyTenMinutes,
  expect,
  expectAccessible,
  minutesAgo,
  plottedValues,
  test,
  uniqueWord,
} from '../support';

/** The table's rows, or the cards that stand for them on a phone. */
const rowsOf = (page) => page.getByLabel('Platforms', { exact: true }).locator('tbody > tr, li');

test("a row shows a platform's readings, each as old as it is, and follows new ones", async ({
  page,
  server,
}) => {
  const now = minutesAgo(5);
  const platform = await addPlatform(server, { platform_name: '<img src=x onerror=alert(1)>' }, [
    { standard_name: 'sea_water_temperature', depth: 0, value: 0, unit: 'degC', timestamp: now },
    { standard_name: 'wind_speed', value: 19.5, timestamp: now },
    { standard_name: 'wind_from_direction', value: 349, timestamp: now },
    { standard_name: 'air_temperature', value: 295.1, timestamp: minutesAgo(25 * 60) },
    ...everyTenMinutes(minutesAgo(20 * 60 + 5), [0.3, 0.3048], {
      standard_name: 'sea_surface_wave_significant_height',
    }),
  ]);
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));

  await page.goto(`/data-console?search=${platform.org_platform_id}`);
  const row = rowsOf(page);

  await expect(
    page.getByText(/^\d+ of \d+ platforms reported in the last 24 hours\.$/),
  ).toBeVisible();
  await expect(row.getByRole('link')).toHaveText([
    '<img src=x onerror=alert(1)>',
    '32.00 °F',
    '37.90 ktfrom N',
    '1.00 ftOld · 20 h ago',
  ]);
  await expect(row).toContainText('Lake Michigan');
  await expect(row).toContainText('Active');
  await expectAccessible(page);
  expect(scripts.filter((url) => url.includes('plotly'))).toEqual([]);

  await platform.push([{ standard_name: 'air_temperature', value: 295.1, timestamp: now }]);
  await row.getByRole('link', { name: '71.51 °F' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Air temperature');
});

test('search, filters, sort and page live in the address', async ({ page, server }) => {
  const word = uniqueWord();
  const rows = rowsOf(page);

  for (let number = 1; number <= 11; number++) {
    await addPlatform(server, {
      org_platform_id: `${word}-${number}`,
      platform_name: `Buoy ${number}`,
    });
  }
  await addPlatform(server, {
    org_platform_id: `${word}-G`,
    platform_type: 'glider',
    latitude: 42.45,
    longitude: -82.7,
  });

  await page.goto('/data-console');
  await page
    .getByRole('searchbox', { name: 'Search by platform ID or name' })
    .pressSequentially(word);
  await expect(page.getByText('The filters hide 1 platform.')).toBeVisible();
  await expect(rows).toHaveCount(10);

  await page.getByRole('button', { name: 'Next' }).click();
  await expect(rows).toHaveText([/Buoy 11/]);

  await page.getByRole('button', { name: /^Sort/ }).click();
  await page.getByRole('radio', { name: 'Platform Name Z-A' }).check();
  await page.reload();
  await expect(rows).toHaveCount(10);
  await expect(rows.first()).toContainText('Buoy 11');

  await page.getByRole('button', { name: 'Lake All' }).click();
  await page.getByRole('checkbox', { name: 'Other waters' }).check();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText('No results')).toBeVisible();

  await page.getByRole('button', { name: 'Type Buoy, Tower' }).click();
  await page.getByRole('checkbox', { name: 'Moving' }).check();
  await page.reload();
  await expect(rows).toHaveText([/Lake St\. Clair/]);
});

test('a silent platform leads to its past readings @desktop', async ({ page, server }) => {
  const platform = await addPlatform(server, {}, [
    {
      standard_name: 'air_temperature',
      value: 10,
      unit: 'degC',
      timestamp: minutesAgo(12 * 1440 + 5),
    },
  ]);

  await page.goto(`/data-console?search=${platform.org_platform_id}`);
  await expect(rowsOf(page)).toContainText('Unavailable12 days agoThere is no reporting data');

  await page.getByRole('button', { name: 'About this time' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText(
    'Time is the last communication with the asset and may not apply to all parameters',
  );

  await page.getByRole('link', { name: 'See past readings' }).click();
  await expect.poll(() => plottedValues(page, 'dots')).toEqual([[50]]);
});
