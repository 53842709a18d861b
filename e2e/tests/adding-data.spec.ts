import {
  addPlatform,
  createAccount,
  downloaded,
  expect,
  expectAccessible,
  minutesAgo,
  signIn,
  test,
  uniqueWord,
} from '../support';

const textFile = (name: string, text: string) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(text),
});

async function logInAsOwner(page, server) {
  const owner = await createAccount(server);
  const { organization_id } = await owner.call('v1/organizations', {
    name: `Pier Lab ${uniqueWord()}`,
    description: '<p>Buoys</p>',
  });

  await signIn(page, server, owner);
  return {
    organization_id,
    press: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click(),
  };
}

test('an owner adds a platform, imports a file, undoes it and makes a key', async ({
  page,
  server,
  isMobile,
}) => {
  const { press } = await logInAsOwner(page, server);
  const taken = await addPlatform(server);
  const word = uniqueWord();
  const main = page.getByRole('main');
  const id = page.getByLabel('Platform ID');

  await page.goto('/profile/platforms');
  await expect(main).toContainText('You have no platforms.');

  await test.step('the form names what is wrong, and keeps the rest', async () => {
    await page.getByRole('link', { name: 'Add a Platform' }).click();
    await press('Add Platform');
    await expect(page.getByLabel('Platform Name')).toBeFocused();
    await expect(main.getByRole('alert')).toHaveCount(4);

    await page.getByLabel('Platform Name').fill(`Pier ${word}`);
    await expect(id).toHaveValue(`pier-${word}`);
    await page.getByLabel('Latitude').fill('42.9');
    await page.getByLabel('Longitude').fill('-86.3');
    await id.fill(taken.org_platform_id);
    await press('Add Platform');
    await expect(id).toHaveAccessibleDescription(/is taken/);
    await expect(id).toBeFocused();
    await expectAccessible(page);

    await id.fill(word);
    await press('Add Platform');
    await expect(main).toContainText('No file has been imported yet.');
  });

  const api = `v1/obs-datasets/${/manage\/(\d+)\/data/.exec(page.url())![1]}`;
  const stored = async () => {
    const [series] = await server.call(
      `v2/obs?obsDatasetId=${api.split('/')[2]}&startDate=2024-07-01`,
    );

    return series?.timestamps ?? [];
  };

  await test.step('a file is checked, mapped, imported and undone', async () => {
    const rows = ['time,Probe', '2024-07-01 12:00,68', 'noon,69', '2024-07-01 12:20,70'];

    await page.getByLabel('Choose a file').setInputFiles(textFile('july.csv', rows.join('\n')));
    await page.getByLabel('Read Probe as').selectOption('Water temperature');
    await page.getByLabel('Unit of Probe').selectOption('°F');
    await page.getByLabel('Time zone', { exact: true }).selectOption('America/Chicago');
    await expect(
      page.getByRole('img', { name: /^Water temperature \(°F\): 68.* to 70/ }),
    ).toBeVisible();
    await expect(page.getByRole('region', { name: 'Rejected lines' })).toContainText(/3.*noon/);
    await expectAccessible(page);
    expect(await stored()).toEqual([]);

    await press('Import 2 readings');
    await expect(main).toContainText('july.csv is imported.');
    expect((await stored())[0]).toBe(Date.parse('2024-07-01T17:00Z') / 1000);
    expect(
      String((await downloaded(page, page.getByRole('button', { name: 'Save list' }))).bytes),
    ).toMatch(/^Line 3: /);

    await press('Undo july.csv');
    await press('Undo import');
    await expect(page.getByText('Removed 2 readings.')).toBeVisible();
    await expect(main).not.toContainText('july.csv is imported.');
    expect(await stored()).toEqual([]);
  });

  await test.step('a key works as its line says, until it is revoked', async () => {
    await page.getByLabel('Key name').fill('Logger');
    await press('Create key');

    const line = await page
      .getByRole('group', { name: 'Send a reading' })
      .locator('code')
      .innerText();
    const [, url, authorization, data] = /^curl '(.+?)'.*Authorization: (.+?)'.* -d '(.+)'$/s.exec(
      line,
    )!;
    const send = () =>
      page.request.post(url, {
        headers: { authorization },
        data: JSON.parse(data.replace("'$(date +%s)'", String(minutesAgo(0)))),
      });

    expect(await (await send()).json()).toMatchObject({ accepted: 1 });
    await press('Done');
    await press('Revoke Logger');
    await press('Revoke key');
    await expect(page.getByRole('alertdialog')).toBeHidden();
    expect((await send()).status()).toBe(401);
  });

  await test.step('My Platforms lists it, and leads to its console', async () => {
    await page.goBack();
    if (isMobile) await main.getByRole('link', { name: `Pier ${word}` }).click();
    await expect(main).toContainText(/Not public until.*Lake Michigan.*Inactive/);
    await expectAccessible(page);
    await main.getByRole('link', { name: 'Settings' }).click();
    await expect(page.getByRole('heading', { name: 'System Health' })).toBeVisible();
  });
});

test('a contributor publishes a dataset with files, changes it and deletes it @phone', async ({
  page,
  server,
}) => {
  const { press, organization_id } = await logInAsOwner(page, server);
  const title = `Harbor Survey ${uniqueWord()}`;
  const main = page.getByRole('main');
  const files = page.getByRole('table', { name: 'Files' }).getByRole('rowheader');
  const follow = (name: string | RegExp) => main.getByRole('link', { name }).click();

  await server.call(
    `v1/organizations/${organization_id}/verification`,
    { decision: 'verified' },
    'PUT',
  );
  await page.goto('/data-console-datasets');
  await expect(main).toContainText('Publish a Dataset');
  await follow('Publish a Dataset');
  await press('Publish');
  await expect(main.getByRole('alert')).toHaveText('Title is required');

  await page.getByLabel('Title').fill(title);
  await page.getByLabel('Keywords').fill('sonar, <b>mud</b>');
  await press('Lake Erie');
  await press('Add a link');
  await page.getByLabel('Address of link 1').fill('https://example.org/report');
  await page
    .getByLabel('Choose files')
    .setInputFiles([textFile('depths.csv', 'z\n4\n'), textFile('read&me.txt', 'Notes')]);
  await expectAccessible(page);

  // The connection drops during the second file. The next attempt must not make a second record.
  await page.route('**/files?filename=read_me.txt', (route) => route.abort(), { times: 1 });
  await press('Publish');
  await expect(main.getByRole('alert')).toContainText(
    'The dataset is saved, but read_me.txt was not uploaded.',
  );
  await press('Save Changes');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(main.getByRole('link', { name: '<b>mud</b>' })).toBeVisible();

  const found = await page.request.get('/api/v1/datasets', {
    params: { text: title, filters: 'lake-erie' },
  });
  const { results } = await found.json();
  expect(results).toHaveLength(1);

  await follow('Edit Dataset');
  await press('Remove read_me.txt');
  await page.getByLabel('Choose files').setInputFiles(textFile('depths.csv', 'z\n5\n'));
  await press('Save Changes');
  await follow(/^Data\b/);
  await expect(files).toHaveText(['depths.csv']);
  expect(
    String((await downloaded(page, main.getByRole('link', { name: 'Download depths.csv' }))).bytes),
  ).toBe('z\n5\n');

  await follow('Edit Dataset');
  await press('Delete');
  await press('Delete Dataset');
  await expect(page).toHaveURL('/data-console-datasets');
  expect((await page.request.get(`/api/v1/datasets/${results[0].id}`)).status()).toBe(404);
});
