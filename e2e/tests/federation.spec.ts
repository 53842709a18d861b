import { addPlatform, expect, expectAccessible, minutesAgo, test, waitForMark } from '../support';

const MAP_BUDGET_BYTES = 350_000;

const windy = () => [{ timestamp: minutesAgo(5), standard_name: 'wind_speed', value: 19.5 }];

test('the map draws with no other remote, and within its JavaScript budget', async ({
  page,
  server,
}) => {
  await addPlatform(server, {}, windy());
  await page.goto('/map');
  await waitForMark(page, 'tern:markers');

  const scripts = await page.evaluate(() => {
    const [drawn] = performance.getEntriesByName('tern:markers');

    return performance
      .getEntriesByType('resource')
      .filter(
        (entry) =>
          entry.startTime < drawn.startTime && new URL(entry.name).pathname.endsWith('.js'),
      )
      .map((entry) => entry.name);
  });
  const remotes = new Set(scripts.flatMap((url) => /\/remotes\/([\w-]+)/.exec(url)?.[1] ?? []));

  let bytes = 0;
  for (const url of new Set(scripts)) {
    const headers = (
      await page.request.head(url, { headers: { 'accept-encoding': 'br' } })
    ).headers();

    expect(headers['content-encoding']).toBe('br');
    bytes += Number(headers['content-length']);
  }

  console.log(`The map needs ${(bytes / 1000).toFixed(1)} kB of JavaScript (brotli)`);
  expect([...remotes]).toEqual(['mfe-map']);
  expect(bytes).toBeLessThanOrEqual(MAP_BUDGET_BYTES);
});

for (const [what, files] of [
  ['entry', '**/remotes/mfe-console/**'],
  ['pages', /\/remotes\/mfe-console\/(?!entry)/],
]) {
  test(`@desktop with the console's ${what} down the map works, and Retry recovers the console`, async ({
    page,
    server,
  }) => {
    await addPlatform(server, {}, windy());
    await page.route(files, (route) => route.abort());

    await page.goto('/data-console');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await expectAccessible(page);
    await page.evaluate(() => performance.mark('same-page'));

    await page.getByRole('link', { name: 'Map', exact: true }).click();
    await waitForMark(page, 'tern:markers');
    await page.goBack();
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.getByRole('alert')).toContainText('could not be loaded');

    await page.unroute(files);
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.getByRole('heading', { name: 'Observing Platforms' })).toBeVisible();
    await expect(page.getByRole('main')).toBeFocused();
    expect(await page.evaluate(() => performance.getEntriesByName('same-page').length)).toBe(1);
  });
}

test('@desktop Retry recovers a part that the shell hands out on demand', async ({
  page,
  server,
}) => {
  const platform = await addPlatform(server, {}, windy());
  const onDemand = /\/assets\/(?!main)[^/]*\.js$/;

  await page.route(onDemand, (route) => route.abort());
  await page.goto(await platform.chartPath('wind_speed'));
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  await test.step('if an upgrade took the file away, a reload is offered', async () => {
    const notice = page.getByRole('status').filter({ hasText: 'This site was updated.' });
    const html = await (await page.request.get('/login')).text();

    await expect(notice).toBeHidden();
    await page.route('/login', (route) =>
      route.fulfill({ body: html.replaceAll('/assets/main.', '/assets/main.newer') }),
    );
    await page.getByRole('button', { name: 'Retry' }).click();
    await notice.getByRole('button', { name: 'Reload' }).click();
    await expect(notice).toBeHidden();
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
  });

  await page.unroute(onDemand);
  await page.getByRole('button', { name: 'Retry' }).click();
  await waitForMark(page, 'tern:chart');
});

test.describe('@desktop on HTML that the server did not fill', () => {
  test.beforeEach(({ page }) =>
    page.route('**/profile/preferences', (route) =>
      route.fulfill({ path: `${import.meta.dirname}/../../shell/dist/index.html` }),
    ),
  );

  test('the shell finds the brand and the remotes itself', async ({ page }) => {
    await page.goto('/profile/preferences');

    await expect(page.getByRole('heading', { name: 'Units' })).toBeVisible();
    await expect(page).toHaveTitle('Preferences · Tern');
  });

  test('a remote that needs a newer shell is refused', async ({ page }) => {
    await page.route('**/remotes.json', async (route) => {
      const remotes = await (await route.fetch()).json();

      remotes['mfe-account'].hostApi += 1000;
      await route.fulfill({ json: remotes });
    });
    await page.goto('/profile/preferences');

    await expect(page.getByRole('alert')).toContainText('needs a newer version');
  });
});
