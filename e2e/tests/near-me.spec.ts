import { expect, expectAccessible, test } from '../support';

test('Near me gives the nearest waves in one tap, and works without a location', async ({
  page,
  context,
  demo,
}) => {
  const button = page.getByRole('button', { name: 'Near me' });
  const panel = page.getByRole('region', { name: 'Near me' });
  const drawer = page.getByRole('region', { name: 'Platform details' });
  const card = (name: string) => panel.getByRole('group', { name }).getByRole('button').first();
  const rows = panel.getByRole('list', { name: 'Platforms by distance' }).getByRole('button');

  // The second tap of two is the browser's own Allow.
  await test.step('from the beach at Grand Haven', async () => {
    await context.grantPermissions(['geolocation']);
    await context.setGeolocation({ latitude: 43.05, longitude: -86.245 });
    await page.goto(`${demo.url}/map`);
    await button.click();

    await expect(panel).toContainText(/Beach Hazards Statement.*Nearest readings/);
    await expect(card('Wave height')).toContainText(
      /\d\.\d\d ft.*(ago|just now)Saugatuck Buoy27 mi S$/,
    );
    await expect(card('Wave height')).toBeInViewport();
    await expect(card('Wind speed')).toContainText(/kt.*Grand Haven Pier0\.7 mi NW$/);
    await expect(card('Water temperature')).toContainText(/°F.*Grand Haven Pier/);
    await expectAccessible(page);
  });

  await test.step('the keyboard reaches every platform, and comes back', async () => {
    const fleet = await (await page.request.get(`${demo.url}/api/v1/platform-markers`)).json();

    await expect(rows).toHaveCount(fleet.length);
    await rows.first().press('Enter');
    await expect(drawer.getByRole('heading', { name: 'Grand Haven Pier' })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(rows.first()).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
  });

  await test.step('a refusal, and a typed place in Canada', async () => {
    await context.clearPermissions();
    await context.grantPermissions([]);
    await button.click();
    await expect(panel).toContainText('Your browser did not share your location.');

    await panel.getByRole('searchbox').fill('to');
    await page.keyboard.press('Escape');
    await expect(panel.getByRole('searchbox')).toHaveValue('');
    await panel.getByRole('searchbox').fill('toronto');
    await page.keyboard.press('Enter');
    await expect(panel).toContainText('Distances are from Toronto, ON.');
    await expect(panel).toContainText('Warnings cannot be checked for this place');
    await expect(card('Wave height')).toContainText(' ft');
    await expect(page.getByTitle('Distances are from Toronto, ON')).toBeInViewport();
    await page.goBack();
    await expect(button).toBeFocused();
  });
});
