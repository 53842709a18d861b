import { addPlatform, expect, minutesAgo, test, uniqueWord } from '../support';
import { keptPaths, opensOffline } from '../support/kept-files.mjs';
import { storedReplies } from '../support/local-tables';
import { startSignal } from '../support/signal.mjs';

test.use({ serviceWorkers: 'allow' });

test('@phone with no server, pages that were seen show their readings with true ages', async ({
  page,
  server,
}) => {
  const name = `Buoy ${uniqueWord()}`;
  const platform = await addPlatform(server, { platform_name: name, latitude: 44.4 }, [
    { timestamp: minutesAgo(30), standard_name: 'wind_speed', value: 19.5 },
    { timestamp: minutesAgo(30), standard_name: 'sea_water_temperature', value: 295.1 },
  ]);
  const unopened = await addPlatform(server, { latitude: 44.9 }, [
    { timestamp: minutesAgo(30), standard_name: 'wind_speed', value: 10 },
  ]);
  const signal = await startSignal(server.url);
  const map = `${signal.url}/map?platform=${platform.org_platform_id}`;
  const list = `${signal.url}/data-console`;
  const notice = page.getByText('Offline.');
  const drawer = page.getByRole('region', { name: 'Platform details' });
  const wind = page.getByRole('link', { name: /Wind speed/ });
  const water = page.getByRole('link', { name: /Water temp/i });
  const stored = async () => JSON.stringify(await storedReplies(page));
  const goWithin = (url: string) =>
    page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, url);

  try {
    await test.step('a first visit keeps the files that it used, and no reply', async () => {
      const nearMeCode = page.waitForResponse(
        async (reply) =>
          reply.url().endsWith('.js') &&
          (await reply.text().catch(() => '')).includes('Type a town'),
      );

      await page.goto(map);
      await expect(drawer).toContainText(/37\.9/);
      await nearMeCode;
      await goWithin(list);
      await expect(page.getByRole('main')).toContainText(/[1-9]\d* of \d+ platforms reported/);
      await goWithin(`${list}/${platform.obs_dataset_id}`);
      await expect(wind).toContainText(/\d\d min ago/);

      const scripts = await page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map((entry) => new URL(entry.name).pathname)
          .filter((path) => path.endsWith('.js')),
      );
      await expect.poll(() => keptPaths(page)).toEqual(expect.arrayContaining(scripts));
      await expect.poll(() => opensOffline(page)).toBe(true);
      await expect.poll(stored).toContain('295.1');
      await expect.poll(stored).toContain('obs_dataset_partners');
      expect((await keptPaths(page)).filter((path) => /^\/(api|auth|map)/.test(path))).toEqual([]);
    });

    await test.step('three hours later there is no signal', async () => {
      signal.set({ fault: 'gone' });
      await page.clock.setSystemTime(Date.now() + 3 * 3_600_000);
      await page.goto(map);
      await expect(notice).toBeVisible();
      await expect(drawer).toContainText(/37\.9/);
      await expect(drawer).toContainText(/3 h.* ago/);
    });

    await test.step("a platform that was never opened shows its marker's readings", async () => {
      await goWithin(`${signal.url}/map?platform=${unopened.org_platform_id}`);
      await expect(drawer).toContainText(/19\.44.*3 h.* ago/);
    });

    await test.step('Near me opens, though it never had', async () => {
      await page.getByRole('button', { name: 'Near me' }).click();
      await expect(page.getByPlaceholder('Type a town or lake')).toBeVisible();
    });

    await test.step('a proxy answers 502', async () => {
      signal.set({ fault: 'bad gateway' });
      await page.goto(list);
      await expect(notice).toBeVisible();
      await expect(page.getByRole('main')).toContainText(/[1-9]\d* of \d+ platforms reported/);
    });

    await test.step('the signal hangs', async () => {
      signal.set({ fault: 'hang' });
      await page.goto(`${list}/${platform.obs_dataset_id}`);
      await expect(notice).toBeVisible();
      await expect(wind).toContainText(/37\.90 kt.*3 h.* ago/);
      await expect(water).toBeVisible();
    });

    await test.step('it recovers by itself, without what was hidden meanwhile', async () => {
      const id = (await platform.chartPath('sea_water_temperature')).split('/').at(-1);

      await server.call(`v1/parameters/${id}`, { hide_in_ui: true }, 'PUT');
      signal.set({ fault: 'gone' });
      signal.set({});
      await expect(notice).toBeHidden();
      await expect(water).toBeHidden();
      await expect(wind).toBeVisible();
      await expect.poll(stored).not.toContain('295.1');
    });

    await test.step('the error screen deletes the files and the worker', async () => {
      await page.route('**/api/v1/organizations', (route) =>
        route.fulfill({ json: { not: 'a list' } }),
      );
      await goWithin(`${list}/groups`);
      await expect(page.getByText('It looks like an error has occurred!')).toBeVisible();
      await expect.poll(() => keptPaths(page)).toEqual([]);
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistrations()))
        .toEqual([]);
    });
  } finally {
    signal.stop();
  }
});
