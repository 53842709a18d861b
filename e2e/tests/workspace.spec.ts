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

const EMPTY = "It's empty in here. Add platform data to begin.";
const WATER = { standard_name: 'sea_water_temperature', unit: 'degC' };
const MARKUP = '<b>x</b> <img onerror=1>';

const fahrenheit = (kelvin) => Number((kelvin * 1.8 - 459.67).toFixed(6));
const knots = (metersPerSecond) => Number(((metersPerSecond * 3600) / 1852).toFixed(6));

test('the workspace graphs what the wizard or a link names', async ({ page, server }) => {
  const word = uniqueWord();
  const last = minutesAgo(5);
  const depths = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const platform = await addPlatform(server, { platform_name: `${word} ${MARKUP}` }, [
    ...depths.flatMap((depth) =>
      everyTenMinutes(last, [20 - depth, 20.1 - depth], { ...WATER, depth }),
    ),
    ...everyTenMinutes(last, [3, 4], { standard_name: 'wind_speed', unit: 'kt' }),
  ]);
  for (let number = 1; number <= 8; number++) {
    await addPlatform(server, { platform_name: `${word} Silent ${number}` });
  }

  const id = platform.obs_dataset_id;
  const parameters = await server.call(`v1/parameters?platformId=${platform.platform_id}`);
  const [{ parameter_obs: stored }] = await server.call(
    `v2/obs?obsDatasetId=${id}&startDate=2000-01-01`,
  );
  const wind = parameters.find((one) => one.standard_name === 'wind_speed').parameter_id;
  const water = depths.map(
    (depth) =>
      parameters.find((one) => one.standard_name === WATER.standard_name && one.depth === depth)
        .parameter_id,
  );

  const dialog = page.getByRole('dialog');
  const press = (name) => dialog.getByRole('button', { name, exact: true }).click();
  const addData = page.getByRole('button', { name: '+ Add Data' });
  const series = page.getByRole('region', { name: 'Graph Data' }).getByRole('listitem');

  await test.step('the wizard pages through platforms, and says which are silent', async () => {
    await page.goto('/workspace-beta');
    await expect(page.getByText(EMPTY)).toBeVisible();
    await expect(page.getByRole('radio', { name: '7 days' })).toBeChecked();

    await addData.click();
    await dialog.getByRole('searchbox').fill(word);
    await expect(dialog.getByText('Page 1 of 2')).toBeVisible();
    await expect(dialog.getByRole('radio')).toHaveCount(8);
    await expect(dialog.getByRole('button', { name: 'Next', exact: true })).toBeDisabled();
    await expectAccessible(page);

    await press('Next page');
    await dialog.getByRole('radio').check();
    await press('Next');
    await expect(
      dialog.getByText("This platform doesn't appear to be sending us data right now."),
    ).toBeVisible();

    await press('Back');
    await press('Previous page');
    await dialog.getByRole('radio', { name: platform.org_platform_id }).check();
    await press('Next');
    await dialog.getByRole('radio', { name: 'Water temperature, Surface' }).check();
    await press('Add');
  });

  await test.step("each unit gets a panel, with the API's values", async () => {
    await addData.click();
    await dialog.getByRole('searchbox').fill(platform.org_platform_id);
    await dialog.getByRole('radio').check();
    await press('Next');
    await expect(dialog.getByRole('radio', { name: 'Water temperature, Surface' })).toBeDisabled();
    await dialog.getByRole('radio', { name: 'Wind speed, Surface' }).check();
    await press('Add');

    await expect
      .poll(() => plottedValues(page, 'line'))
      .toEqual([stored.values[water[0]].map(fahrenheit), stored.values[wind].map(knots)]);
    await expect(page.getByRole('figure')).toHaveCount(2);
    await expect(series.first()).toContainText(MARKUP);
    await expect(page).toHaveURL(
      `/workspace-beta?datasetIds=${id}%2C${id}&parameterIds=${water[0]}%2C${wind}`,
    );
    await expectAccessible(page);
  });

  await test.step('it reads as a table, gives its calls, and empties again', async () => {
    await page.getByRole('radio', { name: '24 hours' }).click();
    await expect(page).toHaveURL(/period=24\+hours/);
    await page.getByRole('button', { name: 'Table' }).click();
    await expect(page.getByRole('cell', { name: '68.18' }).first()).toBeVisible();
    await expect(page.getByRole('button', { name: /CSV/ })).toBeVisible();

    await page.getByRole('button', { name: 'Use this data' }).click();
    await expect(dialog).toContainText(`obsDatasetId=${id}`);
    await press('Close');

    await page.getByRole('button', { name: /Remove From Graph.*Water/ }).click();
    await expect(series).toHaveCount(1);
    await page.getByRole('button', { name: 'Remove From Graph' }).click();
    await expect(page.getByText(EMPTY)).toBeVisible();
  });

  await test.step('a link draws nine series at most, and says what it left out', async () => {
    const datasetIds = [999_999, ...water.map(() => id), id];
    const startDate = new Date(minutesAgo(3 * 1440) * 1000).toISOString().slice(0, 10);

    await page.goto(
      `/workspace-beta?datasetIds=${datasetIds}&parameterIds=${[wind, ...water]}&startDate=${startDate}`,
    );
    await expect
      .poll(() => plottedValues(page, 'line'))
      .toEqual(water.slice(0, 8).map((one) => stored.values[one].map(fahrenheit)));
    await expect(page.getByRole('radio', { name: 'Custom' })).toBeChecked();
    await expect(
      page.getByText(`Parameter ${wind} of dataset 999999 was not found.`),
    ).toBeVisible();
    await expect(page.getByText('Part of this link was left out')).toBeVisible();
    await expect(page.getByText('A graph holds at most 9 series')).toBeVisible();

    await addData.click();
    await dialog.getByRole('searchbox').fill(platform.org_platform_id);
    await dialog.getByRole('radio').check();
    await press('Next');
    await dialog.getByRole('radio', { name: 'Wind speed, Surface' }).check();
    await press('Add');
    await expect(series).toHaveCount(9);
    await expect(addData).toBeDisabled();
  });
});
