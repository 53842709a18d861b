import {
  addPlatform,
  everyTenMinutes,
  expect,
  expectAccessible,
  minutesAgo,
  plottedValues,
  test,
} from '../support';

const EMPTY = "It's empty in here. Add platform data to begin.";
const WATER = { standard_name: 'sea_water_temperature', unit: 'degC' };

test('builds a graph series by series, with a panel for each unit', async ({ page, server }) => {
  const last = minutesAgo(5);
  const platform = await addPlatform(server, { platform_name: '<b>x</b> <img onerror=1>' }, [
    ...everyTenMinutes(last, [10, 10], { ...WATER, depth: 0 }),
    ...everyTenMinutes(last, [3, 4], { standard_name: 'wind_speed', unit: 'kt' }),
  ]);
  const dialog = page.getByRole('dialog');

  async function add(parameter) {
    await page.getByRole('button', { name: '+ Add Data' }).click();
    await dialog.getByRole('searchbox').fill(platform.org_platform_id);
    await dialog.getByRole('button', { name: platform.org_platform_id }).click();
    await expect(dialog.getByRole('button', { name: parameter })).toBeVisible();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: parameter }).click();
  }

  await page.goto('/workspace-beta');
  await expect(page.getByText(EMPTY)).toBeVisible();

  await add('Water temperature, Surface');
  await add('Wind speed, Surface');
  await expect
    .poll(() => plottedValues(page, 'line'))
    .toEqual([
      [50, 50],
      [3, 4],
    ]);
  await expect(page.getByRole('figure')).toHaveCount(2);
  await expect(
    page.getByRole('figure').first().locator('.annotation-text, li').filter({ hasText: 'Surface' }),
  ).toContainText('<b>x</b> <img onerror=1>');
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('button', { name: /Remove From Graph.*Water/ }).click();
  await expect.poll(() => plottedValues(page, 'line')).toEqual([[3, 4]]);
  await page.getByRole('button', { name: 'Remove From Graph' }).click();
  await expect(page.getByText(EMPTY)).toBeVisible();
});

test('draws nine series at most, and says what it left out of a link @desktop', async ({
  page,
  server,
}) => {
  const depths = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const platform = await addPlatform(
    server,
    {},
    depths.map((depth) => ({ ...WATER, depth, value: 20 - depth, timestamp: minutesAgo(5) })),
  );
  const parameters = await server.call(`v1/parameters?platformId=${platform.platform_id}`);
  const ids = parameters.map(({ parameter_id }) => parameter_id);
  const id = platform.obs_dataset_id;

  await page.goto(`/workspace-beta?datasetIds=${ids.map(() => id)}&parameterIds=${ids}`);
  await expect.poll(() => plottedValues(page, 'dots')).toHaveLength(9);
  await expect(page.getByText('A graph holds at most 9 series')).toBeVisible();
  await expect(page.getByRole('button', { name: '+ Add Data' })).toBeDisabled();

  await page.goto(`/workspace-beta?datasetIds=${id},999999,${id}&parameterIds=${ids[0]},${ids[1]}`);
  await expect.poll(() => plottedValues(page, 'dots')).toHaveLength(1);
  await expect(
    page.getByText(`Parameter ${ids[1]} of dataset 999999 was not found.`),
  ).toBeVisible();
  await expect(page.getByText('Part of this link was left out')).toBeVisible();
});
