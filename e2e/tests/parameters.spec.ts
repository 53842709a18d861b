import {
  addPlatform,
  createAccount,
  everyTenMinutes,
  expect,
  expectAccessible,
  minutesAgo,
  signIn,
  test,
} from '../support';
import { storedReplies } from '../support/local-tables';

const WATER = { standard_name: 'sea_water_temperature', unit: 'degC' };

async function openConsole(page, server, tab: string) {
  const buoy = await addPlatform(server, { platform_name: 'Outfall Buoy' }, [
    ...everyTenMinutes(minutesAgo(5), [10, 10.5, 10.2, 45, 10.4, 10], WATER),
    { standard_name: 'wind_speed', value: 5, timestamp: minutesAgo(5) },
    { standard_name: 'air_temperature', value: 290, timestamp: minutesAgo(5000) },
  ]);

  await signIn(page, server, await createAccount(server, { admin: true }));
  await page.goto(`/data-console/manage/${buoy.obs_dataset_id}/${tab}`);

  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const openTab = (name: string) =>
    page.getByRole('navigation', { name: 'Management' }).getByRole('link', { name }).click();

  return { buoy, press, openTab };
}

test('a parameter is explained, marked as bad and hidden, and a visitor’s open tab follows @desktop', async ({
  page,
  server,
  browser,
}) => {
  const { buoy, press } = await openConsole(page, server, 'parameters');
  const visitor = await browser.newPage();
  const publicPage = visitor.getByRole('main');
  const cards = page.getByRole('list', { name: 'Parameters' }).getByRole('heading');
  const chosen = page.getByRole('status', { name: 'Chosen reading' });
  const tests = page.getByRole('list', { name: 'Tests' });
  const dialog = page.getByRole('dialog');
  const stored = async () => JSON.stringify(await storedReplies(visitor));
  const path = `${server.url}/data-console/${buoy.obs_dataset_id}`;

  await visitor.goto(path);

  await test.step('the tab filters and sorts', async () => {
    await expect(cards).toHaveText(['Water temperature', 'Wind speed']);
    await page.getByRole('switch', { name: 'Hide offline' }).click();
    await press('Sort A-Z');
    await page.getByRole('radio', { name: 'Z-A' }).click();
    await expect(cards).toHaveText(['Wind speed', 'Water temperature', 'Air temperature']);
    await page.keyboard.press('Escape');
    await press('Wind');
    await expect(cards).toHaveText(['Wind speed']);
    await press('Wind');
    await expectAccessible(page);
  });

  await test.step('a flag is explained, and new limits in °F revise it', async () => {
    await cards.getByRole('link', { name: 'Water temperature' }).click();
    await expect(chosen).toContainText(/50\.00 °F\s*Pass/);
    await page.getByRole('slider').press('ArrowLeft');
    await page.keyboard.press('Enter');
    await expect(chosen).toContainText('50.72 °F');
    await press('Previous flagged');
    await expect(chosen).toContainText(/113\.00 °F\s*Fail/);
    await expect(tests).toContainText(/Gross range\s*Fail.*fail above 104 °F/);
    await expectAccessible(page);

    await press('Change limits');
    await dialog.getByLabel('Fail above (°F)').fill('120');
    await dialog.getByRole('switch', { name: 'Spike' }).click();
    await press('Save limits');
    await expect(tests).toContainText(/Gross range\s*Suspect.*fail above 120 °F/);
    await expect(chosen).toContainText('Suspect');
  });

  await test.step('a bad range and a message reach the public', async () => {
    await press('Mark a time range');
    await press('Mark as bad');
    await expect(dialog.getByRole('alert')).toHaveText('A reason is required');
    await dialog.getByLabel('Reason').fill('Mussels <b>on it</b>');
    await press('Mark as bad');
    await expect(tests).toContainText(/Marked as bad\s*Fail\s*Mussels <b>on it<\/b>/);

    await page.getByRole('textbox', { name: 'Parameter Message' }).fill('Cleaning on Friday');
    await press('Save message');
    await expect(page.getByText('Message saved.')).toBeVisible();
    await visitor.reload();
    await expect(publicPage).toContainText('Marked as bad by the owner: Mussels <b>on it</b>');
    await expect(publicPage).toContainText('Cleaning on Friday');

    await page.getByRole('button', { name: /^Take back: / }).click();
    await press('Take back');
    await expect(chosen).toContainText('Suspect');
  });

  await test.step('hiding it empties the open tab, its local tables and the HTML', async () => {
    const html = async () =>
      (await (await visitor.request.get(path)).text()).replaceAll(/<[^>]+>/g, '');

    expect(await html()).toContain('Water temperature10.00 °C');
    await expect.poll(stored).toContain('"parameter_name":"sea_water_temperature"');
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('switch', { name: 'Public: Water temperature' }).click();
    await expect(page.getByRole('alertdialog')).toContainText(
      'This parameter will no longer be publicly visible on Tern.',
    );
    await press('Hide Parameter');

    await expect(publicPage).not.toContainText(/Water temp|Cleaning on Friday/);
    await expect(publicPage).toContainText('Wind speed');
    expect(await stored()).not.toMatch(/"parameter_name":"sea_water_temperature"|283\.15/);
    expect(await html()).not.toMatch(/Water temperature\d|10\.00 °C/);

    await page.getByRole('link', { name: 'Outfall Buoy' }).click();
    await expect(page.getByRole('link', { name: /^Water temperature.*Not public/ })).toBeVisible();
    await page.goBack();
    await page.getByRole('switch', { name: 'Public: Water temperature' }).click();
    await expect(page.getByText('3 of 3 public')).toBeVisible();
  });

  await visitor.close();
  const { view_count } = await server.call(
    `v1/obs-datasets/${buoy.obs_dataset_id}/analytics/views`,
  );
  expect(view_count).toBeGreaterThan(0);
});

test('health alerts are kept, and analytics count by date range @phone', async ({
  page,
  server,
}) => {
  const { buoy, press, openTab } = await openConsole(page, server, 'alerts');
  const silence = page.getByLabel('Silent for (hours)');
  const downloads = page.getByRole('region', { name: 'Downloads' });

  await page.getByRole('switch', { name: 'It stops reporting' }).click();
  await page.getByRole('switch', { name: 'It leaves its station' }).click();
  await silence.fill('0');
  await press('Save alerts');
  await expect(page.getByRole('alert')).toHaveText('Enter 0.17 to 8,784 hours');
  await silence.fill('2.5');
  await press('Save alerts');
  await expect(page.getByText('Health alerts saved.')).toBeVisible();
  await expectAccessible(page);

  await page.request.get(`/api/v1/obs-datasets/${buoy.obs_dataset_id}/obs.csv`);
  await openTab('Analytics');
  await expect(downloads.getByText('1', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('End date').fill('2020-01-31');
  await expect(downloads).toContainText('None in this range');
  await page.getByLabel('End date').clear();
  await expect(downloads.getByText('1', { exact: true })).toBeVisible();

  await openTab('Alerts');
  await expect(silence).toHaveValue('2.5');
  await expect(page.getByLabel('Farther than (ft)')).toHaveValue('1500');
});
