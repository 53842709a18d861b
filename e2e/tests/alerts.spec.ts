import {
  addPlatform,
  createAccount,
  expect,
  expectAccessible,
  logIn,
  minutesAgo,
  testWithMail as test,
} from '../support';

const WAVES = 'sea_surface_wave_significant_height';

test('an alert at 3 ft rings the bell and sends one mail when a 1.0 m wave comes', async ({
  page,
  site,
  smtp,
  isMobile,
}) => {
  const account = await createAccount(site);
  const buoy = await addPlatform(site, { platform_name: 'Harbor Mouth Buoy' }, [
    { standard_name: 'wind_speed', value: 5, timestamp: minutesAgo(10) },
    { standard_name: 'wind_from_direction', value: 270, timestamp: minutesAgo(10) },
    { standard_name: WAVES, value: 0.5, timestamp: minutesAgo(10) },
  ]);
  const panel = page.getByRole('dialog', { name: 'Create an Alert' });
  const main = page.getByRole('main');
  const bell = page.getByRole('banner').getByRole('button', { name: /^Notifications/ });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const openTab = (key: string) => main.locator(`nav a[href$="#${key}"]`).click();
  const parameter = panel.getByLabel('Parameter');
  const linkIn = (pattern: RegExp) =>
    smtp.messages[0].text.match(/http\S+/g)!.find((url) => pattern.test(url))!;

  await test.step('a visitor on the map signs in, and then gets the form', async () => {
    await page.goto(`/map?platform=${buoy.org_platform_id}`);
    if (isMobile) await press('Show all readings');
    await press('Create an Alert');
    await logIn(page, account);

    await expect(parameter.getByRole('option')).toHaveText(['Wind speed', 'Wave height']);
    await parameter.selectOption('Wave height');
    await expect(panel.getByRole('group', { name: 'Latest reading' })).toContainText(
      /min ago1\.64 ft/,
    );
    await expect(panel).toContainText(`Notices go to ${account.email} and the bell`);
  });

  await test.step('the form says what is wrong, and when a limit is already passed', async () => {
    await press('Save Alert');
    await expect(page.getByRole('alert')).toHaveText('At least one threshold value is required');

    await panel.getByLabel('Above value').fill('3');
    await panel.getByLabel('Below slider').fill('4');
    await expect(panel.getByLabel('Below value')).toHaveValue('4');
    await expect(panel).toContainText('already below this limit');
    await press('Save Alert');
    await expect(panel).toContainText('Max threshold cannot be less than min threshold value');
    await expectAccessible(page);
    await panel.getByRole('checkbox', { name: 'Below' }).uncheck();
  });

  await test.step('3 ft reads back as 3 ft, and Done renames the alert', async () => {
    await press('Save Alert');
    await expect(panel).toContainText('Alert SavedWave height above 3 ft at Harbor Mouth Buoy');
    await expect(panel.getByLabel('Alert Name')).toHaveValue('Wave height Threshold');
    await panel.getByLabel('Alert Name').fill('Too rough <b>to fish</b>');
    await press('Done');
    await expect(panel).toBeHidden();
    await expect(bell).toHaveAccessibleName('Notifications');
  });

  await test.step('the wave reaches the bell and the mail server', async () => {
    await buoy.push([{ standard_name: WAVES, value: 1, timestamp: minutesAgo(2) }]);
    await expect(bell).toHaveAccessibleName('Notifications, 1 new');
    await expect
      .poll(() => smtp.messages)
      .toMatchObject([
        {
          to: account.email,
          subject: expect.stringContaining('Wave height is above 3 ft at Harbor Mouth Buoy'),
          text: expect.stringMatching(/3\.28 ft on .* E[SD]T/),
        },
      ]);
    await buoy.push([{ standard_name: WAVES, value: 1.1, timestamp: minutesAgo(1) }]);
  });

  await test.step("the mail's chart offers an alert on its own parameter", async () => {
    await page.goto(linkIn(/\/parameter\//));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wave height');
    await press('Create an Alert');
    await expect(parameter.locator(':checked')).toHaveText('Wave height');

    await panel.getByLabel('Above value').fill('8');
    await press('Save Alert');
    await press('Create another Alert');
    await expect(panel.getByLabel('Above value')).toBeEmpty();
    await press('Close');

    await main.getByRole('link', { name: 'Harbor Mouth Buoy' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Harbor Mouth Buoy');
    await press('Create an Alert');
    await expect(parameter.locator(':checked')).toHaveText('Wind speed');
  });

  await test.step("the mail's other link unsubscribes, and the settings are kept", async () => {
    const own = main.getByRole('region', { name: 'Your alerts' });

    await page.goto(linkIn(/unsubscribe/));
    await page.getByRole('button').click();
    await expect(page.getByRole('heading')).toContainText(/unsubscribed/i);

    await page.goto('/profile/alerts');
    await expect(own.getByRole('switch', { name: 'Email' })).not.toBeChecked();
    await own.getByRole('switch', { name: 'SMS' }).click();
    await own.getByLabel('Weekly').check();
    await main
      .getByRole('region', { name: 'Platform health' })
      .getByRole('switch', { name: 'SMS' })
      .click();
    await expect
      .poll(() => account.call('v1/user'))
      .toMatchObject({
        obs_alert_sms_notifications: true,
        platform_alert_sms_notifications: true,
        obs_alert_notification_frequency: 604_800,
      });
    await expectAccessible(page);
  });

  await test.step('alerts show their limit and state, and are renamed and removed', async () => {
    const rows = main.getByRole('list', { name: 'Your alerts' }).getByRole('listitem');

    await openTab('manage');
    await expect(rows).toContainText([
      /above 8 ft.*Watching3\.61 ft/,
      /Too rough <b>to fish<\/b>Wave height above 3 ft.*Above the limit/,
    ]);
    await expectAccessible(page);

    await press('Rename Wave height Threshold');
    await page.keyboard.type('Gale');
    await page.keyboard.press('Enter');
    await press('Remove Gale');
    await press('Keep Alert');
    await press('Remove Gale');
    await press('Remove Alert');
    await expect(page.getByRole('alertdialog')).toBeHidden();
    await expect(rows).toHaveCount(1);
  });

  await test.step('the history grows live, five at a time, and no more mail comes', async () => {
    const rows = main.getByRole('list', { name: 'Alert History' }).getByRole('listitem');

    await openTab('history');
    await expect(rows).toContainText([/above 3 ft at Harbor Mouth BuoyIt read 3\.28 ft.*New/]);
    for (const max_threshold of [1, 2, 3, 4, 4.5]) {
      await account.call('v1/obs-alerts', {
        obs_dataset_id: buoy.obs_dataset_id,
        parameter_standard_name: 'wind_speed',
        obs_threshold_alert_configuration: { max_threshold },
      });
    }
    await expect(main).toContainText('Showing 5 of 6');
    await press('Load more');
    await expect(rows).toHaveCount(6);
    await expectAccessible(page);

    await openTab('announcements');
    await expect(main).toContainText('No New Announcements');
    expect(smtp.messages).toHaveLength(1);
  });
});
