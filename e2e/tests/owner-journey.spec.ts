import type { Page } from '@playwright/test';
import {
  PASSWORD,
  accountMenu,
  createAccount,
  expect,
  logInButton,
  minutesAgo,
  openOutbox,
  signIn,
  test,
  uniqueWord,
} from '../support';
import { storedReplies } from '../support/local-tables';
import { archiveFile, loggerFile } from '../support/logger-file';

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name }).first().click();
const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Management' }).getByRole('link', { name }).click();

/** Oxygen by name, and the surface's 23.7 °C in each unit. */
const HIDDEN = [/oxygen/i, /296\.8(5|4999)|74\.66|,23\.7,/];

async function signUp(page: Page, server, username: string) {
  const drawer = page.getByRole('dialog');
  const email = `${username}@example.org`;

  await logInButton(page).click();
  await press(page, 'Create Account');
  await drawer.getByLabel('First Name').fill('Lab');
  await drawer.getByLabel('Last Name').fill('Founder');
  await drawer.getByLabel('Username').fill(username);
  await drawer.getByLabel('Email').fill(email);
  await drawer.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(page, 'Create Account');
  await drawer.getByLabel('Confirmation Code').fill(await openOutbox(server).nextCode(email));
  await press(page, 'Confirm');
  await expect(accountMenu(page)).toBeVisible();
}

test('a new group’s buoy goes from a logger file to the public, and hidden parameters vanish @desktop', async ({
  page: founder,
  browser,
  server,
}) => {
  test.setTimeout(240_000);

  const word = uniqueWord();
  const [group, buoy] = [`Lab ${word}`, `Buoy ${word}`];
  const [technician, visitor, returning] = await Promise.all(
    [1, 2, 3].map(() => browser.newPage()),
  );
  const heatMap = visitor.getByRole('region', { name: 'Through the water column' });
  const marker = returning
    .getByRole('group', { name: 'Platforms' })
    .getByRole('button', { name: buoy });
  const kept = async (page: Page) => JSON.stringify(await storedReplies(page));

  async function uploadReading(minutes: number, nextCelsius: number) {
    const row = { timestamp: minutesAgo(minutes), surfaceCelsius: 23.7, nextCelsius };

    await technician.getByLabel('Choose a file').setInputFiles(loggerFile(`${minutes}.dat`, [row]));
    await press(technician, 'Import 12 readings');
    await expect(technician.getByText(`${minutes}.dat is imported.`)).toBeVisible();
  }

  await test.step('a new user creates a group', async () => {
    await founder.goto('/data-console/groups');
    await signUp(founder, server, word);
    await press(founder, 'Create Group');
    await founder.getByLabel('Group Name').fill(group);
    await founder.getByRole('textbox', { name: 'Group Description' }).fill('We keep one buoy.');
    await press(founder, 'Continue');
    await founder.getByLabel('Your position').fill('Director');
    await press(founder, 'Continue');
    await expect(founder.getByText('Group Created!')).toBeVisible();
  });

  await test.step('a site admin verifies it', async () => {
    const admin = await browser.newPage();

    await signIn(admin, server, await createAccount(server, { admin: true }));
    await admin.goto('/admin');
    await admin
      .getByRole('article', { name: group })
      .getByRole('button', { name: 'Verify' })
      .click();
    await press(admin, 'Verify group');
    await expect(admin.getByText(`${group} is verified.`)).toBeVisible();
    await admin.close();
  });

  await test.step('a second user joins, and is made a contributor', async () => {
    await signIn(
      technician,
      server,
      await createAccount(server, { given_name: 'Buoy', family_name: 'Technician' }),
    );
    await technician.goto('/data-console/groups');
    await technician.getByLabel('Search groups').fill(word);
    await follow(technician, group);
    await press(technician, 'Request to Join');

    await press(founder, /^Notifications, \d+ new/);
    await founder.getByRole('dialog').getByRole('link', { name: group }).first().click();
    await founder.getByRole('main').getByRole('button', { name: 'Accept Buoy Technician' }).click();
    await founder.getByLabel('Role of Buoy Technician').selectOption('contributor');
  });

  await test.step('they add a buoy', async () => {
    await follow(technician, /^Platforms/);
    await follow(technician, 'Add a Platform');
    await technician.getByLabel('Platform Name').fill(buoy);
    // On Lake Nipissing, where no other test has a platform.
    await technician.getByLabel('Latitude').fill('46.27');
    await technician.getByLabel('Longitude').fill('-79.8');
    await press(technician, 'Add Platform');
    await expect(technician).toHaveURL(/manage\/\d+\/data$/);
  });

  const id = /manage\/(\d+)/.exec(technician.url())![1];
  const [{ platform_id }] = await server.call(`v1/obs-datasets?obsDatasetId=${id}`);
  const mapPath = `/map?platform=buoy-${word}`;

  await test.step('they upload its archive, and map its thermistors', async () => {
    await technician.getByLabel('Choose a file').setInputFiles(archiveFile());
    await technician.getByLabel('Time zone', { exact: true }).selectOption('-05:00');
    await expect(technician.getByRole('heading', { name: 'Preview' })).toBeVisible();
    await press(technician, 'Map a sensor string');
    await technician.getByLabel('Spacing').fill('1.5');
    await press(technician, 'Map 11 columns');
    await technician.getByLabel('Find a column').fill('dosat');
    await technician.getByLabel('Read dosat as').selectOption('Not imported');
    await expect(technician.getByRole('list', { name: 'Series' })).toContainText('wtr_10 · 15');
    await press(technician, /^Import [\d,]+ readings$/);
    await expect(technician.getByText('.dat is imported.')).toBeVisible();
  });

  await test.step('they deploy it', async () => {
    await follow(technician, 'mark it as Deployed');
    await press(technician, 'Update deployment');
    await press(technician, 'Deployed');
    await press(technician, 'Next');
    await expect(technician.getByLabel('Latitude')).toHaveValue('46.27');
    await press(technician, 'Next');
    await technician.getByLabel('Deployment date').fill('2021-05-21T12:00');
    await press(technician, 'Confirm');
    await expect(technician.getByRole('dialog')).toContainText('Your platform is now active');
    await press(technician, 'Done');
  });

  await test.step('a signed-out visitor sees its heat map', async () => {
    await visitor.goto(`/data-console/${id}`);
    await follow(visitor, 'Chart its last readings');
    await expect(heatMap).toContainText('Blended between 11 sensors');
    await expect
      .poll(() =>
        heatMap.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
          const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);

          return new Set(new Uint32Array(data.buffer)).size;
        }),
      )
      .toBeGreaterThan(3);
    await visitor.goBack();
  });

  /** Each way to the data, with whether it gives the oxygen's name and the surface's value. */
  const outlets: Record<string, [oxygen: boolean, surface: boolean]> = {
    [`/api/v1/obs-datasets.geojson?obsDatasetId=${id}`]: [true, false],
    [`/api/v1/parameters?platformId=${platform_id}`]: [true, false],
    [`/api/v1/datasets/obs_${id}`]: [true, false],
    [`/api/v1/platform-markers?obsDatasetId=${id}`]: [false, true],
    [`/api/v2/obs-latest?obsDatasetId=${id}`]: [false, true],
    [`/api/v1/obs?obsDatasetId=${id}&startDate=2022-01-01`]: [false, true],
    [`/api/v2/obs?obsDatasetId=${id}&startDate=2022-01-01`]: [false, true],
    [`/api/v1/obs-datasets/${id}/obs.csv?startDate=2022-01-01`]: [true, true],
    [`/erddap/tabledap/obs_${id}.csv?&time>2022-01-01`]: [true, true],
    [`/erddap/info/obs_${id}/index.csv`]: [true, false],
    [`/api/v1/search?query=${word}`]: [true, true],
    [`/data-console/${id}`]: [true, true],
  };

  // Fetched by the page, so that its own HTTP cache takes part.
  async function findHidden() {
    const found = Object.keys(outlets).map(async (path) => {
      const text = await visitor.evaluate(async (url) => {
        const reply = await fetch(url);

        if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
        return reply.text();
      }, path);

      return [path, HIDDEN.map((pattern) => pattern.test(text))];
    });

    return Object.fromEntries(await Promise.all(found));
  }
  const countFound = async () =>
    (
      await (
        await visitor.request.get('/api/v1/search', { params: { query: `oxygen ${word}` } })
      ).json()
    ).counts.data;

  await test.step('a new reading is read as the archive was, and reaches every outlet', async () => {
    await openTab(technician, 'Data');
    await uploadReading(20, 20);
    await expect(visitor.getByRole('main')).toContainText(/74\.66.*Dissolved oxygen/s);
    expect(await findHidden()).toEqual(outlets);
    expect(await countFound()).toBe(1);

    await returning.goto(mapPath);
    await expect(marker).toHaveText('75°');
    await expect.poll(() => kept(returning)).toMatch(HIDDEN[1]);
    await returning.goto('/healthz');
  });

  await test.step('the group’s admin hides the oxygen and the top thermistor', async () => {
    await accountMenu(founder).click();
    await founder.getByRole('banner').getByRole('link', { name: 'My Platforms' }).click();
    await follow(founder, `Settings: ${buoy}`);
    await openTab(founder, 'Parameters');

    for (const name of ['Dissolved oxygen', 'Water temperature']) {
      await founder.getByRole('switch', { name: `Public: ${name}`, exact: true }).click();
      await press(founder, 'Hide Parameter');
      await expect(founder.getByRole('alertdialog')).toBeHidden();
    }
  });

  await test.step('they vanish from the open tab, its live updates and every outlet', async () => {
    const main = visitor.getByRole('main');

    for (const pattern of HIDDEN) await expect(main).not.toContainText(pattern);
    await uploadReading(10, 20.5);
    await expect(main).toContainText('68.90');
    await expect(heatMap).toContainText('Blended between 10 sensors');
    for (const pattern of HIDDEN) await expect(main).not.toContainText(pattern);

    expect(Object.entries(await findHidden()).filter(([, found]) => found.includes(true))).toEqual(
      [],
    );
    expect(await countFound()).toBe(0);
  });

  await test.step('and from the map of a browser that had them cached', async () => {
    await returning.goto(mapPath);
    await expect(marker).toHaveText('69°');
    await expect(returning.getByRole('main')).toContainText('68.90');
    for (const pattern of HIDDEN)
      await expect(returning.getByRole('main')).not.toContainText(pattern);
    for (const page of [returning, visitor])
      await expect.poll(() => kept(page)).not.toMatch(HIDDEN[1]);
  });

  await Promise.all([technician, visitor, returning].map((page) => page.close()));
});
