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

const MARKUP = '<b>North</b> Buoy';
const WAVE = 'sea_surface_wave_significant_height';

test('platforms are chosen in the tray, and compared side by side', async ({ page, server }) => {
  const word = uniqueWord();
  const timestamp = minutesAgo(5);
  const water = (depth: number, values: number[]) =>
    everyTenMinutes(timestamp, values, {
      standard_name: 'sea_water_temperature',
      unit: 'degC',
      depth,
    });
  const add = (platform_name: string, letter: string, readings = []) =>
    addPlatform(server, { platform_name, org_platform_id: `${word}-${letter}` }, readings);

  const [north, south, deep, spare] = await Promise.all([
    add(MARKUP, 'A', [
      ...water(1, [21.8, 21.9, 22]),
      ...water(10, [15, 15, 15]),
      { standard_name: 'wind_speed', value: 19.5, timestamp },
      { standard_name: 'wind_from_direction', value: 0, timestamp },
      ...everyTenMinutes(minutesAgo(20 * 60 + 5), [0.3, 0.3048], { standard_name: WAVE }),
    ]),
    add('South Buoy', 'B', [
      ...water(0, [0.2, 0.1, 0]),
      { standard_name: 'wind_speed', value: 3, timestamp: minutesAgo(25 * 60) },
      { standard_name: WAVE, value: 40, timestamp },
    ]),
    add('Deep Buoy', 'C', water(20, [6, 6, 6])),
    add('Spare Buoy', 'D'),
  ]);
  const address = (...platforms) =>
    `/data-console-compare?ids=${platforms.map(({ obs_dataset_id }) => obs_dataset_id)}`;

  const button = (name) => page.getByRole('button', { name, exact: true });
  const box = ({ platform_name }) =>
    page.getByRole('checkbox', { name: `Compare ${platform_name}` });
  const table = page.getByRole('table', { name: 'Comparison' });
  const cells = (name: string) =>
    table.locator('tr', { has: page.getByText(name, { exact: true }) }).locator('td');

  await test.step('the tray takes two or three', async () => {
    await page.goto(`/data-console?search=${word}`);
    await box(north).check();
    await expect(button('Compare')).toBeDisabled();
    await box(south).check();
    await box(deep).check();
    await expect(box(spare)).toBeDisabled();

    await button('Compare').click();
    await expect(page).toHaveURL(address(north, south, deep));
  });

  await test.step('each value is the right sensor’s, with its own age', async () => {
    await expect(table.getByRole('heading')).toHaveText(['Quick Facts', 'Data', 'Information']);
    await expect(table.getByRole('columnheader').getByRole('link').first()).toHaveText(MARKUP);
    await expect(table.getByRole('button', { name: /^Chart / })).toHaveCount(18);

    const [{ organization_name: owner }] = await server.call(
      `v1/obs-dataset-summaries?obsDatasetId=${north.obs_dataset_id}`,
    );
    await expect(cells('Owner')).toHaveText([owner, owner, owner]);
    await expect(cells('Surface water temperature')).toHaveText([
      /^71\.60 °F3 ft deep ·\d min ago$/,
      /^32\.00 °F\d min ago$/,
      /No data available/,
    ]);
    await expect(cells('Wave height')).toHaveText(['1.00 ftOld · 20 h ago', 'Fail', /No data/]);
    await expect(cells('Wind speed')).toContainText(['37.90 kt', 'No recent observations']);
    await expect(cells('Wind direction').first()).toContainText('0°from N');
    await expect(cells('Location').first()).toHaveText('43.0000° N, 87.0000° W');
    await expect(button('Chart pH')).toBeDisabled();
    await expectAccessible(page);
  });

  await test.step('a row’s chart plots the API’s last 7 days', async () => {
    const since = new Date(Date.now() - 7 * 86_400_000).toISOString();
    const fahrenheit = async ({ obs_dataset_id, chartPath }, depth: number) => {
      const id = (await chartPath('sea_water_temperature', depth)).split('/').at(-1);
      const [{ parameter_obs }] = await server.call(
        `v2/obs?obsDatasetId=${obs_dataset_id}&parameterIds=${id}&startDate=${since}`,
      );

      return parameter_obs.values[id].map((kelvin) => Number((kelvin * 1.8 - 459.67).toFixed(6)));
    };
    const expected = [await fahrenheit(north, 1), await fahrenheit(south, 0)];
    const dialog = page.getByRole('dialog', { name: 'Surface water temperature' });

    await button('Chart Surface water temperature').click();
    await expect.poll(() => plottedValues(page, 'line')).toEqual(expected);
    await expect(dialog.getByRole('radio', { name: '7 days' })).toBeChecked();
    await expect(dialog).toContainText(MARKUP);
    await expect(dialog).toContainText('No data available from Deep Buoy.');
    await dialog.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('one is swapped for another', async () => {
    await button('Remove Deep Buoy').click();
    await button('Add Platform').click();
    await page.getByRole('dialog').getByRole('searchbox').fill(`${word}-D`);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Spare Buoy/ })
      .first()
      .click();

    await expect(page).toHaveURL(address(north, south, spare));
    await expect(cells('Status')).toHaveText(['Active', 'Active', 'Unavailable']);
  });

  await test.step('a bad id is named, and too few lead back to the list', async () => {
    await page.goto(`${address(north, south)},nowhere`);
    await expect(page.getByRole('note')).toContainText(['No platform has the ID “nowhere”.']);

    await button('Remove South Buoy').click();
    await expect(page).toHaveURL('/data-console');
  });
});
