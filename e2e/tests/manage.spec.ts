import {
  addPlatform,
  createAccount,
  expect,
  expectAccessible,
  minutesAgo,
  signIn,
  test,
  uniqueWord,
} from '../support';

const DOT = Buffer.from('R0lGODlhAQABAIAAAACAgAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==', 'base64');
const PICTURE = { name: 'dot.gif', mimeType: 'image/gif', buffer: DOT };

/** A verified group's buoy, which reported every 10 minutes but for two hours. */
async function setUp(server) {
  const admin = await createAccount(server);
  const { organization_id } = await admin.call('v1/organizations', {
    name: `Harbor Lab ${uniqueWord()}`,
    description: '<p>Buoys</p>',
  });
  await server.call(
    `v1/organizations/${organization_id}/verification`,
    { decision: 'verified' },
    'PUT',
  );

  const minutes = [200, 190, 180, 170, 160, 40, 30, 20, 10];
  const buoy = await addPlatform(
    server,
    { organization_id, platform_name: 'Harbor Mouth Buoy' },
    minutes.flatMap((age) => [
      { standard_name: 'wind_speed', value: 5 + age / 1000, timestamp: minutesAgo(age) },
      {
        standard_name: 'air_temperature',
        value: age === 10 ? 400 : 290,
        timestamp: minutesAgo(age),
      },
    ]),
  );
  const summary = async () => {
    const path = `/api/v1/obs-dataset-summaries?obsDatasetId=${buoy.obs_dataset_id}`;

    return (await (await fetch(server.url + path)).json())[0];
  };

  return { admin, organization_id, buoy, summary };
}

function controls(page) {
  return {
    press: (name: string) => page.getByRole('button', { name, exact: true }).click(),
    card: (name: string) => page.getByRole('region', { name, exact: true }),
    openTab: (name: string) =>
      page.getByRole('navigation', { name: 'Management' }).getByRole('link', { name }).click(),
  };
}

test('an owner reads the dashboard, posts a message and runs each wizard', async ({
  page,
  server,
  isMobile,
}) => {
  const { admin, buoy, summary } = await setUp(server);
  const { press, card, openTab } = controls(page);
  const dialog = page.getByRole('dialog');
  const history = card('Event History').locator('tbody tr');

  await signIn(page, server, admin);
  await page.goto(`/map?platform=${buoy.org_platform_id}`);
  if (isMobile) await press('Show all readings');
  await page.getByRole('link', { name: 'Manage Platform' }).click();

  await test.step('the dashboard shows the gap and the failed sensor', async () => {
    await expect(page.getByText('Reporting now. One sensor needs a look.')).toBeVisible();
    await expect(card('Connection')).toContainText(/usual interval10 minlongest gap2 h/);
    await expect(card('Latest Observations').locator('tbody tr').first()).toContainText(
      /Air temperature.*Fail Gross range/,
    );
    await page.getByRole('radio', { name: '7 days' }).click();
    await expect(page).toHaveURL(/days=7/);

    const screen = page.viewportSize()!;
    const excess = () =>
      card('Latest Observations').evaluate((box) => box.scrollWidth - box.clientWidth);

    for (const width of [768, 1280, screen.width]) {
      await page.setViewportSize({ ...screen, width });
      await expect.poll(excess).toBe(0);
    }

    await page.getByRole('textbox', { name: 'Platform Message' }).fill('<b>Air</b> is wrong');
    await press('Save message');
    await expect(card('Platform Message')).toContainText('Posted');
    await expectAccessible(page);
  });

  await test.step('the short wizards record their events', async () => {
    await openTab('Deployments');
    for (const label of isMobile ? ['Recovered'] : ['Testing', 'Decommissioned', 'Recovered']) {
      await press('Update deployment');
      await press(label);
      await press('Confirm');
      await expect(dialog).toContainText(`Your platform is now marked as ${label}`);
      await press('Done');
      await expect(history.first()).toContainText(`${label}Current`);
    }
  });

  await test.step('the deployment wizard takes a type, a pin and a date', async () => {
    const latitude = dialog.getByLabel('Latitude');

    await press('Update deployment');
    await press('Deployed');
    await dialog.getByLabel('Tower').check();
    await press('Next');

    const map = dialog.getByRole('img', { name: /^Map with a pin/ });
    await expect(map.locator('canvas').first()).toBeVisible();
    const { x, y, width, height } = (await map.boundingBox())!;

    await expect(async () => {
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2, y + height - 40, { steps: 2 });
      await page.mouse.up();
      await expect(latitude).toHaveValue(/^42\./, { timeout: 1000 });
    }).toPass();
    await map.click({ position: { x: 40, y: 20 } });
    await expect(latitude).toHaveValue(/^43\./);

    await latitude.fill('142');
    await press('Next');
    await expect(dialog.getByRole('alert')).toHaveText('Please enter a valid Latitude');
    await latitude.fill('42.5');
    await press('Next');

    const date = dialog.getByLabel('Deployment date');
    const today = await date.inputValue();
    await date.fill('2024-05-09T10:20');
    await expect(dialog).toContainText('so the platform stays Recovered');
    await date.fill(today);
    await press('Confirm');
    await expect(dialog).toContainText('Your platform is now active and ready for reporting');
    await press('Done');

    await expect(page.getByRole('button', { name: 'Update deployment' })).toBeFocused();
    expect(await summary()).toMatchObject({
      deployment_site: { latitude: 42.5 },
      obs_dataset_platform_assignment: {
        platform: { platform_type: 'tower', platform_event: { event: 'activated' } },
      },
    });
  });

  await test.step('the public page follows a removed event, and leads back', async () => {
    await history
      .first()
      .getByRole('button', { name: /^Remove Deployed/ })
      .click();
    await press('Remove Event');
    await expect(history.first()).toContainText('RecoveredCurrent');

    await page.getByRole('link', { name: 'Harbor Mouth Buoy' }).click();
    await expect(page.getByText('<b>Air</b> is wrong')).toBeVisible();

    const top = async (name: string) =>
      (await page.getByRole('button', { name, exact: true }).boundingBox())!.y;
    expect(await top('Report an Issue')).toBe(await top('Download Data'));

    await page.getByRole('link', { name: 'Manage Platform' }).click();
    await press('Remove');
    await expect(page.getByRole('textbox', { name: 'Platform Message' })).toHaveValue('');
    expect(await summary()).toMatchObject({ obs_dataset_message: null });
  });
});

test('an admin edits the information, a member only reads, and others stay out @desktop', async ({
  page,
  server,
}) => {
  const { admin, organization_id, buoy, summary } = await setUp(server);
  const { press, card, openTab } = controls(page);
  const path = `/data-console/manage/${buoy.obs_dataset_id}/information`;
  const question = page.getByRole('alertdialog');
  const ndbc = page.getByRole('switch', { name: 'NDBC sharing' });
  const ncei = page.getByRole('switch', { name: 'NCEI archiving' });

  await signIn(page, server, admin);
  await page.goto(path);

  await test.step('each archive needs its identifier', async () => {
    await ndbc.click();
    await expect(question).toContainText('NDBC ID Required');
    await press('OK');
    await ncei.click();
    await expect(question).toContainText('WMO Code Required');
    await press('OK');

    await page.getByLabel('Platform Name').fill('Outer Harbor Buoy');
    await page.getByLabel('NDBC ID').fill('45999');
    await page.getByLabel('WMO Platform Code').fill('4500999');
    await page.getByLabel('Webcam URL').fill('camera');
    await press('Save');
    await expect(card('Dataset')).toContainText('Webcam URL must be a web address');
    await page.getByLabel('Webcam URL').fill(`${server.url}/camera.jpg`);
    await press('Save');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Outer Harbor Buoy');
    await expect(page.getByText('Success - Dataset saved successfully.')).toBeVisible();
    await expect(page.getByLabel('NDBC ID')).not.toBeEditable();

    await ndbc.click();
    await expect(ndbc).toBeChecked();
    await ncei.click();
    await expect(ncei).toBeChecked();
    await ndbc.click();
    await press('Cancel');
    await ncei.click();
    await press('Turn Off');
    await expect(ncei).not.toBeChecked();
  });

  await test.step('metadata, a picture and a partner reach the public', async () => {
    await page.getByLabel('Summary').fill('At the harbor mouth');
    await press('Save metadata');
    await expect(page.getByText('Dataset metadata saved successfully.')).toBeVisible();

    await card('Picture').locator('input').setInputFiles(PICTURE);
    await expect(card('Picture').getByRole('img')).toHaveJSProperty('naturalWidth', 1);

    await press('Add partner');
    await page.getByRole('dialog').getByLabel('Name').fill('Harbor Trust');
    await page.getByRole('dialog').locator('[type=file]').setInputFiles(PICTURE);
    await press('Save partner');
    await expect(page.getByRole('img', { name: 'Logo of Harbor Trust' })).toBeVisible();

    expect(await summary()).toMatchObject({
      summary: 'At the harbor mouth',
      ndbc_sharing: true,
      ncei_archiving: false,
      obs_dataset_partners: [{ partner: { name: 'Harbor Trust' } }],
    });
    await expectAccessible(page);

    await press('Remove Harbor Trust');
    await press('Remove');
    await expect(card('Partners')).toContainText('No partners yet.');
  });

  await test.step('the history has six events to a page', async () => {
    const rows = card('Event History').locator('tbody tr');

    for (let year = 2001; year <= 2007; year += 1) {
      await admin.call(`v1/platforms/${buoy.platform_id}/events`, {
        event: 'activated',
        event_time: `${year}-05-09T12:00:00Z`,
      });
    }
    await openTab('Deployments');
    await expect(rows).toHaveCount(6);
    await card('Event History').getByRole('button', { name: /^Next/ }).click();
    await expect(rows.last()).toContainText('May 9, 2001');
  });

  await test.step('someone else gets in only as a member, and changes nothing', async () => {
    const other = await createAccount(server);

    await page.context().clearCookies();
    await signIn(page, server, other);
    await page.goto(path);
    await expect(page.getByText('Unauthorized')).toBeVisible();

    const request = await other.call(`v1/organizations/${organization_id}/join-requests`, {});
    await admin.call(`v1/user-organizations/${request.user_organization_id}/accept`, {});
    await page.reload();
    await expect(ndbc).toBeDisabled();
    await openTab('Dashboard');
    await expect(card('Deployment')).toContainText('Contributors and admins can update');
    await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(0);
  });
});
