import {
  addPlatform,
  createAccount,
  everyTenMinutes,
  expect,
  expectAccessible,
  minutesAgo,
  signIn,
  test,
  uniqueWord,
} from '../support';

const MARKUP = '<img src=x onerror=alert(1)>';

/** The table's rows, the cards that stand for them on a phone, or the tiles. */
const rowsOf = (page) => page.getByLabel('Platforms', { exact: true }).locator('tbody > tr, li');

/** Eleven buoys, of which the first reports and the second has fallen silent, and a glider. */
async function addFleet(server, word: string) {
  const timestamp = minutesAgo(5);
  const air = { standard_name: 'air_temperature', value: 295.1 };
  const readings = [
    [
      { standard_name: 'sea_water_temperature', depth: 0, value: 0, unit: 'degC', timestamp },
      { standard_name: 'wind_speed', value: 19.5, timestamp },
      { standard_name: 'wind_from_direction', value: 349, timestamp },
      { ...air, timestamp: minutesAgo(25 * 60) },
      ...everyTenMinutes(minutesAgo(20 * 60 + 5), [0.3, 0.3048], {
        standard_name: 'sea_surface_wave_significant_height',
      }),
    ],
    [{ ...air, timestamp: minutesAgo(30 * 60 + 5) }],
  ];
  const glider = { platform_type: 'glider', latitude: 42.45, longitude: -82.7 };

  return Promise.all([
    ...Array.from({ length: 11 }, (_, index) =>
      addPlatform(
        server,
        {
          org_platform_id: `${word}-${index + 1}`,
          platform_name: index === 0 ? MARKUP : `Buoy ${index + 1}`,
        },
        readings[index],
      ),
    ),
    addPlatform(server, { org_platform_id: `${word}-G`, ...glider }),
  ]);
}

test('the list shows true readings, and keeps its state in the address', async ({
  page,
  server,
  isMobile,
}) => {
  const word = uniqueWord();
  const [[reporting, silent], admin] = await Promise.all([
    addFleet(server, word),
    createAccount(server, { admin: true }),
  ]);
  const rows = rowsOf(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const requests = [];

  await admin.call('v1/obs-dataset-favorites', { obs_dataset_id: silent.obs_dataset_id });
  await signIn(page, server, admin);
  page.on('request', (request) => requests.push(request.url()));

  await test.step('a search narrows the list', async () => {
    await page.goto(`/data-console?search=${word.slice(0, -3)}`);
    await page.getByRole('searchbox', { name: 'Search by platform ID or name' }).press('End');
    await page.keyboard.type(word.slice(-3));

    await expect(page).toHaveURL(`/data-console?search=${word}`);
    await expect(page.getByText(/^\d+ of \d+ platforms reported in the last 24/)).toBeVisible();
    await expect(page.getByText('The filters hide 1 platform.')).toBeVisible();
    await expect(rows).toHaveCount(10);
  });

  await test.step('a name stays text, and each reading is as old as it is', async () => {
    await expect(rows.first().getByRole('link')).toHaveText([
      MARKUP,
      '32.00 °F',
      '37.90 ktfrom N',
      '1.00 ftOld · 20 h ago',
    ]);
    await expect(rows.first()).toContainText(/Lake Michigan.*Active/);

    await reporting.push([
      { standard_name: 'air_temperature', value: 295.1, timestamp: minutesAgo(5) },
    ]);
    await expect(rows.first().getByRole('link', { name: '71.51 °F' })).toHaveAttribute(
      'href',
      await reporting.chartPath('air_temperature'),
    );
  });

  await test.step('a silent platform leads to its past readings', async () => {
    await expect(rows.nth(1)).toContainText(/Unavailable.*There is no reporting data/);
    await expect(rows.nth(1).getByRole('link', { name: 'See past readings' })).toHaveAttribute(
      'href',
      new RegExp(`^${await silent.chartPath('air_temperature')}\\?date=`),
    );
    if (isMobile) return;

    await button('About this time').hover();
    await expect(page.getByRole('tooltip')).toHaveText(
      'Time is the last communication with the asset and may not apply to all parameters',
    );
  });

  await test.step('tiles show the first two parameters, and the connectivity', async () => {
    await page.getByRole('checkbox', { name: 'Compare Buoy 2' }).check();
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'Tile view' }).check();

    await expect(rows.first().getByRole('link')).toContainText([MARKUP, '32.00 °F', '37.90 kt']);
    await expect(rows.first().getByRole('link')).toHaveCount(3);
    await expect(rows).toContainText(['Online', 'Delayed', 'Offline']);
    await page.getByRole('radio', { name: 'Table view' }).check();
    expect(requests.filter((url) => url.includes('plotly'))).toEqual([]);
  });

  await test.step('pages, sorts and filters', async () => {
    await button('Next').click();
    await expect(rows).toHaveText([/Buoy 11/]);

    await page.getByRole('button', { name: /^Sort/ }).click();
    await page.getByRole('radio', { name: 'Platform Name Z-A' }).check();
    await expect(rows).toContainText(['Buoy 11', 'Buoy 10']);
    await page.keyboard.press('Escape');

    await button('Lake All').click();
    await page.getByRole('checkbox', { name: 'Other waters' }).check();
    await page.keyboard.press('Escape');
    await expect(page.getByText('No results')).toBeVisible();

    await button('Type Buoy, Tower').click();
    await page.getByRole('checkbox', { name: 'Moving' }).check();
    await page.reload();
    await expect(rows).toHaveText([/Lake St\. Clair/]);
  });

  await test.step('a favorite is given a nickname, and the tray outlasts the tab', async () => {
    await page.getByRole('link', { name: /^My Favorites/ }).click();
    await button('Edit the nickname of Buoy 2').click();
    await page.getByRole('textbox', { name: 'Nickname' }).fill('=1+1');
    await page.keyboard.press('Enter');

    await expect(rows).toHaveText([/=1\+1.*Buoy 2/]);
    await expect(page.getByRole('region', { name: /^Compare up to/ })).toContainText(`${word}-2`);
  });

  await test.step('My Platforms starts with no filter', async () => {
    await page.getByRole('link', { name: /^My Platforms/ }).click();
    await page
      .getByRole('searchbox', { name: 'Search by platform ID or name' })
      .fill(`${word} test`);

    await expect(page).toHaveURL(/#my-platforms$/);
    await expect(rows).toHaveText([/Glider/]);
  });
});
