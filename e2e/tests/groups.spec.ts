import {
  addPlatform,
  createAccount,
  expect,
  expectAccessible,
  logIn,
  minutesAgo,
  signIn,
  test,
  uniqueWord,
} from '../support';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const image = (name: string, buffer = PNG) => ({ name, mimeType: 'image/png', buffer });

test('a visitor founds a group, and runs it once it is verified', async ({
  page,
  server,
  isMobile,
}) => {
  const word = uniqueWord();
  const name = `<b>Bay</b> ${word} ${'W'.repeat(40)}`;
  const founder = await createAccount(server);
  const main = page.getByRole('main');
  const editor = page.getByRole('textbox', { name: 'Group Description' });
  const press = (label: string) => main.getByRole('button', { name: label, exact: true }).click();
  const follow = (label: string) => main.getByRole('link', { name: label, exact: true }).click();
  const sortBy = async (label: string) => {
    await main.getByRole('button', { name: /^Sort/ }).click();
    await page.getByRole('radio', { name: label }).check();
    await page.keyboard.press('Escape');
  };

  await founder.call('v1/organizations', { name: `Taken ${word}`, description: 'Buoys.' });
  await page.goto('/data-console/groups');
  await press('Create Group');
  await logIn(page, founder);

  await test.step('the details are checked, and take rich text and images', async () => {
    await press('Continue');
    await expect(main.getByRole('alert')).toHaveText([
      'Group Name is required',
      'Group Description is required',
    ]);
    await expect(page.getByLabel('Group Name')).toBeFocused();
    await page.getByLabel('Group Name').fill(`Taken ${word}`);

    await editor.pressSequentially('We watch ');
    await press('Bold');
    await page.keyboard.type('waves');
    await press('Bold');
    await page.keyboard.type(' at ');
    await press('Link');
    await page.getByLabel('Link address').fill('javascript:x()');
    await press('Apply');
    await expect(main.getByRole('alert')).toContainText('Enter a web address');
    await page.getByLabel('Link address').fill('example.org');
    await page.keyboard.press('Enter');

    await page
      .getByLabel('Add images')
      .setInputFiles([image('a.png'), image('torn.png', PNG.subarray(0, 20)), image('b.png')]);
    await expect(main.getByRole('alert')).toHaveText('torn.png is damaged or cut short.');
    await press('Invite a Member');
    await main.getByLabel('Email').fill(`${word}@example.org`);
    await main.getByLabel('Role').selectOption('contributor');
    await expectAccessible(page);
    await press('Continue');
  });

  await test.step('a refused name leads back, with nothing lost', async () => {
    await page.getByLabel('Your position').fill('Skipper');
    await press('Continue');
    await expect(main.getByRole('alert')).toContainText('You already belong to a group named');
    await page.getByLabel('Group Name').fill(name);
    await press('Continue');
    await expect(page.getByLabel('Your position')).toHaveValue('Skipper');
    await press('Continue');
    await expect(page.getByText('Group Created!')).toBeVisible();
    await expect(main).toContainText('within 48 hours');
    await follow('Continue');
  });

  await test.step('the list finds it, and its page says that it is not public', async () => {
    await expect(page).toHaveURL('/data-console/groups');
    await page.getByLabel('Search groups').fill(word);
    await expect(main.getByRole('link', { name: 'Groups (2)' })).toBeVisible();
    await sortBy('Name Z-A');
    await expect(main.getByRole('link', { name: word })).toHaveText([`Taken ${word}`, name]);
    await follow(name);

    await expect(main.getByRole('note')).toContainText('until a site admin has verified it');
    await expect(main.locator('strong')).toHaveText('waves');
    await expect(main.getByRole('link', { name: 'example.org' })).toHaveAttribute(
      'href',
      'https://example.org',
    );
    await expectAccessible(page);
    await press('Image 2 of 2');
    await expect(page.getByRole('dialog').getByRole('img', { name: word })).toHaveJSProperty(
      'naturalWidth',
      1,
    );
    await page.keyboard.press('Escape');
  });

  const id = Number(page.url().split('/').at(-1));
  const path = `v1/organizations/${id}`;

  await test.step('its settings change its text, images and marker icon', async () => {
    expect(await founder.call(`${path}/invitations`)).toHaveLength(1);
    await follow('Settings');
    if (isMobile) await follow('General');
    await expect(main.getByRole('button', { name: 'Verification Requested' })).toBeDisabled();

    await editor.fill('');
    await press('Save Changes');
    await expect(main.getByRole('alert')).toHaveText('Group Description is required');
    await editor.fill('We watch the bay.');
    await press('Save Changes');
    await expect(page.getByText('Group updated successfully.')).toBeVisible();

    await press('Remove image 1');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Remove Image' }).click();
    await expect(main.getByRole('list', { name: 'Images' }).getByRole('img')).toHaveCount(1);

    const chooser = page.waitForEvent('filechooser');
    await press('Upload Icon');
    await (await chooser).setFiles(image('icon.png'));
    await expect(page.getByText('Marker icon saved.')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('verified, it shows its platforms and datasets, and cannot be deleted', async () => {
    const wind = [{ timestamp: minutesAgo(5), standard_name: 'wind_speed', value: 4 }];

    await server.call(`${path}/verification`, { decision: 'verified' }, 'PUT');
    await expect(main.getByRole('heading', { name: 'Verified', exact: true })).toBeVisible();
    await addPlatform(server, { organization_id: id, platform_name: 'Alpha Buoy' }, wind);
    await addPlatform(server, { organization_id: id, platform_name: 'Zulu Buoy' }, wind);

    await press('Delete Group');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Delete Group' }).click();
    await expect(page.getByRole('alertdialog')).toContainText('still owns 2 platforms');
    await page.keyboard.press('Escape');

    await follow('View Group');
    await expect(main).toContainText('We watch the bay.');
    await follow('Platforms');
    await sortBy('Name Z-A');
    await expect(main.getByRole('heading', { level: 2 })).toHaveText(['Zulu Buoy', 'Alpha Buoy']);

    await follow('Datasets');
    await page.getByLabel('Search datasets').fill('qq');
    await expect(main).toContainText('No datasets associated with this group could be found.');
    await page.getByLabel('Search datasets').fill('q');
    await expect(main.getByRole('heading', { level: 2 })).toHaveCount(2);
  });
});

test('@desktop a group made from the profile skips verification, applies later, and is deleted', async ({
  page,
  server,
}) => {
  const name = `Lab ${uniqueWord()}`;
  const main = page.getByRole('main');
  const press = (label: string) => main.getByRole('button', { name: label, exact: true }).click();

  await signIn(page, server, await createAccount(server));
  await page.goto('/profile/groups/create');
  await page.getByLabel('Group Name').fill(name);
  await page.getByRole('textbox', { name: 'Group Description' }).fill('Buoys.');
  await press('Continue');
  await page.getByLabel('Your position').fill('Skipper');
  await page.reload();
  await expect(page.getByLabel('Your position')).toHaveValue('Skipper');
  await press('Back');
  await expect(page.getByRole('textbox', { name: 'Group Description' })).toHaveText('Buoys.');
  await press('Continue');
  await press('Skip');
  await main.getByRole('link', { name: 'Continue' }).click();
  await main.getByRole('link', { name: `Settings of ${name}` }).click();

  await page.getByLabel('Phone').fill('call me');
  await press('Request Verification');
  await expect(main.getByRole('alert')).toContainText('Enter a phone number');
  await page.getByLabel('Phone').fill('216-555-0123');
  await press('Request Verification');
  await expect(main.getByRole('button', { name: 'Verification Requested' })).toBeDisabled();

  await press('Delete Group');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete Group' }).click();
  await expect(page).toHaveURL('/profile/groups');
  await expect(main).toContainText('You are not in a group yet.');
  await main.getByRole('link', { name: 'Create a Group' }).click();
  await expect(page.getByLabel('Group Name')).toBeEmpty();
});
