import { readFile } from 'node:fs/promises';
import { createAccount, expect, expectAccessible, signIn, test } from '../support';

test.use({ geolocation: { latitude: 46.81, longitude: -90.8 }, permissions: [] });

test('a volunteer reports ice, and finds it on the map and in the download @phone', async ({
  page,
  server,
}) => {
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const choose = (group: string, name: string) =>
    page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).check();
  const submit = () => page.getByRole('button', { name: 'Submit' }).click();
  const date = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);
  const account = await createAccount(server);

  await signIn(page, server, account);
  await page.goto('/add-ice-thickness');
  await field('Longitude').fill('200');
  await field('Ice Thickness').fill('0');
  await submit();
  await expect(field('Observation Date')).toBeFocused();
  await expect(field('Longitude')).toHaveAccessibleDescription('Please enter a valid Longitude');
  await expect(field('Ice Thickness')).toHaveAccessibleDescription(
    'Please enter a positive number.',
  );
  await expect(field('Surface Snow Thickness')).toBeHidden();

  await page.getByRole('img', { name: /^Map with a pin/ }).click();
  await expect(field('Longitude')).toHaveValue(/^-8[45]/);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Use Current Location' }).click();
  await expect(page.getByText('Error fetching location. Please enable browser')).toBeVisible();
  await page.context().grantPermissions(['geolocation']);
  await page.getByRole('button', { name: 'Use Current Location' }).click();
  await expect(field('Latitude')).toHaveValue('46.81');
  await page.getByRole('button', { name: 'Use Current Time' }).click();
  await expect(field('Observation Date')).toHaveAccessibleDescription('Within the last year');
  await expect(field('Observation Time')).toHaveAccessibleDescription(/^In .* time$/);
  await field('Observation Date').fill(date);
  await field('Observation Time').fill('09:15');
  await field('Ice Thickness').fill('25.4');
  await choose('Unit of Ice Thickness', 'cm');
  await choose('Is the Ice Land-Fast?', 'Yes');
  await choose('Is Snow Cover Present?', 'Yes');
  await field('Surface Snow Thickness').fill('2');

  await page.route('**/independent-obs', (route) => route.abort(), { times: 1 });
  await submit();
  await expect(page.getByRole('alertdialog', { name: 'An Error Has Occurred' })).toContainText(
    'Please try again.',
  );
  await page.getByRole('button', { name: 'OK' }).click();
  await submit();
  await expect(page.getByRole('dialog', { name: 'Data Submitted Successfully' })).toBeVisible();
  await expect(field('Ice Thickness')).toHaveValue('');

  await page.getByRole('link', { name: 'View on the map' }).click();
  const marker = page.getByRole('button', { name: /^Volunteer ice report: 10 in, \d days ago/ });
  const popup = page.getByRole('dialog', { name: 'Volunteer ice report' });
  await marker.press('Enter');
  await expect(popup).toContainText(
    /ice is safe.*Near Bayfield, WI.*Land-fast · 2 in of snow.*9:15 am E[SD]T/,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(marker).toBeFocused();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toContain('46.81,-90.8,"Bayfield, WI",0.254,true,true,0.0508,unchecked volunteer');
  expect(csv).not.toContain(account.username);

  await page.getByRole('button', { name: 'Ice reports' }).click();
  await expect(marker).toBeHidden();
  await expect(page).not.toHaveURL(/ice=1/);
});

test('a site admin removes a bad report, and it leaves the map @desktop', async ({
  page,
  server,
}) => {
  const admin = await createAccount(server, { admin: true });
  const report = (value: number, latitude: number) =>
    admin.call('v1/independent-obs', {
      obs: [
        {
          obs_timestamp: Date.now() / 1000,
          latitude,
          longitude: -83.8,
          parameter_id: 1,
          value,
          raw_value: value,
          raw_unit: 'm',
        },
      ],
    });

  await report(0.127, 43.8);
  const { ice_report_id: id } = await report(2.54, 43.801);
  await signIn(page, server, admin);
  await page.goto('/admin/ice');

  const rows = page.getByRole('list', { name: 'Ice reports' }).getByRole('listitem');
  await expect(rows.first()).toContainText('100 in');
  await rows
    .first()
    .getByRole('button', { name: `Remove report ${id}` })
    .click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove report' }).click();
  await expect(rows.first()).toContainText('5 in');

  await rows.first().getByRole('link').click();
  await expect(page.getByRole('button', { name: /^Volunteer ice report:/ })).toHaveText(
    /^5 injust now$/,
  );
  await expect(page.getByRole('region', { name: 'Legend' })).toContainText('Volunteer ice report');
  await page.getByRole('link', { name: 'Add a report' }).click();
  await expect(page.getByRole('heading', { name: 'Add Ice Thickness Data' })).toBeVisible();
});
