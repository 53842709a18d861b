import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import {
  accountMenu,
  addPlatform,
  createAccount,
  expect,
  expectAccessible,
  minutesAgo,
  openOutbox,
  signIn,
  startTern,
  test as base,
} from '../support';

const ROW = {
  time: new Date(minutesAgo(5) * 1000).toISOString().replace(/\.\d+/, ''),
  latitude: 43,
  longitude: -87,
  air_temperature: 12,
  t2: 9,
};
const UNITS = {
  time: 'UTC',
  latitude: 'degrees_north',
  longitude: 'degrees_east',
  air_temperature: 'degC',
  t2: 'degC',
};

/** An ERDDAP server that has one dataset, of one row. */
async function startErddap() {
  const server = createServer(({ url }, response) => {
    const columnNames = decodeURIComponent(url!.split(/[?&]/)[1] ?? '').split(',');
    const info = {
      columnNames: ['Row Type', 'Variable Name', 'Attribute Name', 'Data Type', 'Value'],
      rows: [
        ['attribute', 'NC_GLOBAL', 'title', 'String', 'Harbor Light'],
        ...Object.entries(UNITS).flatMap(([name, unit]) => [
          ['variable', name, '', 'float', ''],
          [
            'attribute',
            name,
            'units',
            'String',
            name === 'time' ? 'seconds since 1970-01-01T00:00:00Z' : unit,
          ],
        ]),
      ],
    };
    const data = {
      columnNames,
      columnUnits: columnNames.map((name) => UNITS[name]),
      rows: [columnNames.map((name) => ROW[name])],
    };

    response.end(JSON.stringify({ table: url!.includes('/info/') ? info : data }));
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** The journey counts requests and site admins, and makes announcements, so it has its own site. */
const test = base.extend<{ site; erddapUrl: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, provide) {
    const site = await startTern(['--empty']);

    await provide(site);
    await site.stop();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  async erddapUrl({}, provide) {
    const erddap = await startErddap();

    await provide(
      `http://127.0.0.1:${(erddap.address() as AddressInfo).port}/erddap/tabledap/light.html`,
    );
    erddap.close();
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rowsOf = (page: Page, name: string) =>
  page.getByRole('list', { name, exact: true }).getByRole('listitem');
const open = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Administration' }).getByRole('link', { name }).click();

async function submit(page: Page, label: string) {
  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));

  await dialog.getByRole('button', { name: label, exact: true }).click();
  await expect(dialog).toBeHidden();
}

async function addApplicant(server, name: string) {
  const skipper = await createAccount(server, { given_name: 'Club', family_name: 'Skipper' });
  const { organization_id } = await skipper.call('v1/organizations', {
    name,
    description: '<p>We keep a <strong>buoy</strong> off the pier.</p>',
  });
  const ask = () =>
    skipper.call(`v1/organizations/${organization_id}/verifications`, {
      position: 'Commodore',
      years: 4,
      purpose: 'Safer races',
    });

  await ask();
  return { ...skipper, organization_id, ask };
}

test('a site admin works through every section @desktop', async ({ page, site, erddapUrl }) => {
  const admin = await createAccount(site, {
    admin: true,
    given_name: 'Site',
    family_name: 'Keeper',
  });
  const skipper = await addApplicant(site, 'Pier Club');
  const buoy = await addPlatform(site, {
    organization_id: skipper.organization_id,
    platform_name: 'Club Buoy',
  });
  const isPublic = async () =>
    (await (await fetch(`${site.url}/api/v1/platform-markers`)).text()).includes('Club Buoy');
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } });

  await fetch(`${site.url}/api/v1/organizations/${skipper.organization_id}/media`, {
    method: 'POST',
    headers: { authorization: `Bearer ${site.token}` },
    body: picture,
  });
  await signIn(page, site, admin);
  await page.goto(`${site.url}/legal`);

  await test.step('a request rings the bell, is declined, and then verified', async () => {
    const request = page.getByRole('article', { name: 'Pier Club' });

    await button(page, 'Notifications, 1 new').click();
    await page.getByRole('link', { name: 'Pier Club' }).click();
    await expect(request).toContainText(/We keep a buoy.*Commodore.*Safer races.*1 platform/);
    await expect(request.getByRole('img', { name: 'Picture 1 of Pier Club' })).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Decline').click();
    await button(page, 'Decline request').click();
    await expect(page.getByLabel('Reason')).toHaveAccessibleDescription('Must not be empty');
    await page.getByLabel('Reason').fill('Say who you are');
    await submit(page, 'Decline request');
    await expect(rowsOf(page, 'Other groups')).toContainText(['Last answer: Say who you are']);
    expect(await isPublic()).toBe(false);

    await button(page, 'Verify Pier Club').click();
    await submit(page, 'Verify group');
    await expect(page.getByText('Pier Club is verified.')).toBeVisible();
    expect(await isPublic()).toBe(true);
  });

  await test.step('an announcement is scheduled, brought forward and expired', async () => {
    const rows = rowsOf(page, 'Announcements');

    await open(page, 'Announcements');
    await button(page, 'New announcement').click();
    await page.getByLabel('Title').fill('Buoys are back');
    await page.getByRole('textbox', { name: 'Text' }).fill('From May on.');
    await page.getByLabel('Shown in').selectOption('Only Tern');
    await page.getByLabel('Begins').fill('2090-05-01T09:00');
    await page.getByLabel('Expires').fill('2090-06-01T09:00');
    await page.getByLabel('Seconds before').fill('900');
    await submit(page, 'Save announcement');
    await expect(rows).toContainText([/Only Tern.*May 1, 2090, 9:00 am.*Scheduled/]);

    await button(page, 'Edit Buoys are back').click();
    await page.getByLabel('Begins').clear();
    await submit(page, 'Save announcement');
    await expect(button(page, 'Notifications, 1 new')).toBeVisible();
    await button(page, 'Expire Buoys are back').click();
    await submit(page, 'Expire now');
    await expect(rows).toContainText(['Expired']);
  });

  await test.step('the last site admin stays, and another is made', async () => {
    await open(page, 'Users');
    await button(page, 'Remove site admin: Site Keeper').click();
    await button(page, 'Remove site admin').click();
    await expect(page.getByRole('alertdialog')).toContainText('This is the last site admin.');
    await submit(page, 'Cancel');

    await page.getByLabel('Search users').fill('skipper');
    await expect(rowsOf(page, 'Users')).toHaveText([/Groups: Pier Club/]);
    await button(page, 'Make site admin: Club Skipper').click();
    await submit(page, 'Make site admin');
    await expect(button(page, 'Remove site admin: Club Skipper')).toBeVisible();
  });

  await test.step('an ERDDAP source is previewed, corrected, added and given away', async () => {
    const preview = page.getByRole('region', { name: 'Preview' });

    await open(page, 'Feeds');
    await button(page, 'Add a source').click();
    await page.getByLabel('Dataset address').fill(erddapUrl);
    await button(page, 'Preview').click();
    await expect(preview).toContainText(/Harbor Light.*1 of 2 variables would be read/);
    await page.getByLabel('Parameter of t2').selectOption('sea_water_temperature');
    await button(page, 'Preview').click();
    await expect(preview).toContainText('2 of 2 variables would be read');
    await submit(page, 'Add source');
    await expect(rowsOf(page, 'Feeds')).toContainText(['ERDDAP datasets']);
    await expect(rowsOf(page, 'ERDDAP sources')).toContainText(['2 variables']);

    await open(page, 'Stations');
    await button(page, 'Give to a group: Harbor Light').click();
    await page.getByLabel('Group', { exact: true }).selectOption('Pier Club');
    await submit(page, 'Give station');
    await expect(rowsOf(page, 'Stations')).toContainText(['Given to Pier Club']);
  });

  await test.step('a business is featured', async () => {
    await open(page, 'Businesses');
    await button(page, 'Feature a business').click();
    await page.getByLabel('Name').fill('<b>Bait</b> Shop');
    await page.getByLabel('Details').fill('Minnows at dawn');
    await page.getByLabel('Link').fill('https://bait.example');
    await page
      .getByLabel('Choose a logo')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: picture });
    await submit(page, 'Save business');
    await expect(rowsOf(page, 'Businesses').locator('img')).toHaveJSProperty('naturalWidth', 40);
  });

  await test.step('the log tells of it all, and leads to the platform', async () => {
    await open(page, 'Change Log');
    await expect(rowsOf(page, 'Changes')).toContainText([
      'Site Keeper featured the business <b>Bait</b> Shop',
      'Site Keeper gave the station Harbor Light to Pier Club',
      'Site Keeper made Club Skipper a site admin',
      'Site Keeper ended the announcement Buoys are back',
      /Site Keeper declined to verify Pier Club.*Say who you are/,
    ]);
    await page.getByLabel('Kind of change').selectOption('Platforms');
    await expect(rowsOf(page, 'Changes')).toHaveText([/The operator added the platform Club Buoy/]);

    await page.getByRole('link', { name: 'Club Buoy' }).click();
    await expect(page).toHaveURL(new RegExp(`/${buoy.obs_dataset_id}$`));
    await expect(
      page.getByRole('region', { name: 'Featured businesses' }).getByRole('link'),
    ).toHaveText('<b>Bait</b> Shop');
  });

  await expect
    .poll(async () =>
      (await openOutbox(site).read())
        .filter(({ to }) => to === skipper.email)
        .map(({ subject }) => subject),
    )
    .toEqual(expect.arrayContaining(['Pier Club was not verified', 'Pier Club is verified']));
});

test('a site admin verifies a group, and takes that back, on a phone @phone', async ({
  page,
  server,
}) => {
  const name = `Club ${Date.now()}`;

  await addApplicant(server, name);
  await signIn(page, server, await createAccount(server, { admin: true }));
  await page.goto('/legal');
  await accountMenu(page).click();
  await page.getByRole('link', { name: 'Site Admin' }).click();
  await page.getByRole('article', { name }).getByRole('button', { name: 'Verify' }).click();
  await submit(page, 'Verify group');

  await page.getByLabel('Search groups').fill(name);
  await button(page, `Withdraw ${name}`).click();
  await page.getByLabel('Reason').fill('A mistake');
  await submit(page, 'Withdraw verification');

  await open(page, 'Change Log');
  await expect(rowsOf(page, 'Changes').first()).toContainText(
    `withdrew the verification of ${name}`,
  );
  await expectAccessible(page);
});
