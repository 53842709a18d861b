import type { Page } from '@playwright/test';
import {
  addPlatform,
  expect,
  expectAccessible,
  minutesAgo,
  test,
  uniqueWord,
  waitForMark,
} from '../support';

const marker = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Platforms' }).getByRole('button', { name });

/** As following a link within the site does, without loading the page again. */
function goTo(page: Page, address: string) {
  return page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

/** The statuses whose colours the paths' canvas really holds. */
function pathColors(page: Page) {
  return page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.paths canvas');
    if (!canvas?.width) return [];

    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Set(new Uint32Array(data.buffer));
    const colors = { active: '157F4B', unavailable: 'F2BE22', recovered: 'B85A0A' };
    const asPixel = (hex) => parseInt(`FF${hex.match(/../g).reverse().join('')}`, 16);

    return Object.keys(colors).filter((status) => pixels.has(asPixel(colors[status])));
  });
}

test('markers show the chosen reading, and a popup says more', async ({
  page,
  server,
  isMobile,
}) => {
  const name = `<b>${uniqueWord()}`;
  const at = (standard_name, value, fields = {}) => ({
    timestamp: minutesAgo(10),
    standard_name,
    value,
    ...fields,
  });
  // On Lake Nipigon, where no other test has a platform, and apart from the other size's.
  const latitude = isMobile ? 49.6 : 50;
  const add = (platform_name, north, platform_type, readings) =>
    addPlatform(
      server,
      { platform_name, platform_type, longitude: -88.5, latitude: latitude + north },
      readings,
    );
  const buoy = await add(name, 0, 'moored_buoy', [
    at('sea_water_temperature', 295.1, { depth: 0 }),
    at('air_temperature', 290),
    at('wind_speed', 19.5),
    at('wind_from_direction', 270),
    at('sea_surface_wave_significant_height', 0.7, { timestamp: minutesAgo(300) }),
    at('sea_water_speed', 0.26, { depth: 1 }),
  ]);
  await add('Two Intakes', 0.04, 'esp_site', [
    at('microcystin', 0.1, { depth: 1, qualifier: '<' }),
    at('microcystin', 2.5, { depth: 5 }),
  ]);
  await add('New Sampler', -0.04, 'esp_site', []);

  const view = `/map?coords=-88.5,${latitude},10`;
  const picker = page.getByRole('radiogroup', { name: 'Reading on the markers' });
  const popup = page.getByRole('tooltip');

  await page.goto(`${view}&reading=nonsense`);
  await waitForMark(page, 'tern:markers');

  await test.step('the picker, Back and the overlay decide the number', async () => {
    await expect(marker(page, name)).toHaveText('72°');
    await picker.getByRole('radio', { name: 'Wind' }).click();
    await expect(marker(page, name)).toHaveText('38kt');
    await picker.getByRole('radio', { name: 'Waves' }).click();
    await expect(marker(page, `${name}, Active, waves 2.3 ft (old)`)).toBeVisible();
    await expect(page).toHaveURL(/reading=wave/);

    if (isMobile) await page.getByRole('button', { name: 'Legend' }).click();
    await expect(page.getByRole('region', { name: 'Legend' })).toContainText(
      /ftWave height.*Old reading/,
    );
    if (isMobile) await page.getByRole('button', { name: 'Legend' }).click();

    await page.goBack();
    await expect(picker.getByRole('radio', { name: 'Wind' })).toBeChecked();
    await goTo(page, `${view}&tags=overlay:water_current`);
    await expect(marker(page, `${name}, Active, current 0.5 kt`)).toBeVisible();
  });

  await test.step('the pointer or the keyboard opens a popup', async () => {
    await page.keyboard.press('Tab');
    await (isMobile ? marker(page, name).focus() : marker(page, name).hover());
    await expect(popup).toContainText(`${buoy.org_platform_id} · Buoy${name}ActiveUpdated`);
    await expect(popup.getByRole('listitem')).toHaveText([
      /Air temperature.*62\.33 °F/,
      /Water temperature.*71\.51 °F/,
      /Wind speed.*37\.90 kt/,
      /from W/,
    ]);
    await expect(popup).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(popup).toBeHidden();

    await marker(page, 'Two Intakes').focus();
    await expect(popup.getByRole('listitem')).toHaveText([/Shallow MC.*<0\.1 /, /Deep MC.*2\.50/]);
    await marker(page, 'New Sampler').focus();
    await expect(marker(page, 'New Sampler')).toHaveAccessibleDescription(
      /This ESP has not yet sent data/,
    );
  });
});

test("paths follow events, filters and their switch, and a group's markers have its icon", async ({
  page,
  demo,
}) => {
  const view = '/map?coords=-85,44,5.2';
  await page.goto(demo.url + view);
  await expect.poll(() => pathColors(page)).toEqual(['active', 'unavailable', 'recovered']);

  await test.step('they are asked for after the markers', async () => {
    const [markers, trajectories] = await page.evaluate(() =>
      ['platform-markers', 'trajectories'].map((call) =>
        performance
          .getEntriesByType('resource')
          .find(({ name }) => name.includes(call))!
          .toJSON(),
      ),
    );

    expect(trajectories.startTime).toBeGreaterThan(markers.responseEnd);
  });

  await test.step('they go with their platforms, or with the switch', async () => {
    await goTo(page, `${view}&status=recovered`);
    await expect.poll(() => pathColors(page)).toEqual(['recovered']);
    await goTo(page, `${view}&status=recovered&paths=off`);
    await expect.poll(() => pathColors(page)).toEqual([]);
  });

  await test.step('each status has a marker of its own shape', async () => {
    const shapes = new Set();

    for (const status of ['Active', 'Unavailable', 'Recovered', 'Inactive', 'Decommissioned']) {
      await goTo(page, `/map?coords=-84.4,45,3.6&status=${status.toLowerCase()}`);
      const shape = marker(page, `, ${status}`).first().locator('svg path').first();

      shapes.add(await shape.getAttribute('d'));
    }
    expect(shapes.size).toBe(5);
  });

  await test.step("a group's icon stands beside the status", async () => {
    const platform = (await demo.call('v1/platform-markers')).find((one) => one.marker_icon);

    await goTo(page, `/map?coords=${platform.longitude},${platform.latitude},12`);
    await expect(marker(page, platform.platform_name).locator('img')).toHaveJSProperty(
      'naturalWidth',
      64,
    );
  });
});
