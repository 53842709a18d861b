import { addPlatform, expect, expectAccessible, minutesAgo, test } from '../support';

const MARKUP = '<b>x</b> & Co';

/** Moves within the app, as Back and Forward do, which spares loading it again. */
const visit = (page, path: string) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

test('shows who and where a platform is, and its readings by depth', async ({ page, server }) => {
  const timestamp = minutesAgo(5);
  const water = { standard_name: 'sea_water_temperature', unit: 'degC', timestamp };
  const silent = await addPlatform(server);
  const platform = await addPlatform(
    server,
    { platform_name: MARKUP, latitude: 41.982, longitude: -86.619 },
    [
      { ...water, depth: 1, value: 22 },
      { ...water, depth: 10, value: 15 },
      { ...water, depth: 20, value: 6 },
      { standard_name: 'wind_speed', value: 0, timestamp },
      {
        standard_name: 'sea_surface_wave_significant_height',
        value: 0.3048,
        timestamp: minutesAgo(20 * 60 + 5),
      },
      { standard_name: 'air_temperature', value: 295.1, timestamp: minutesAgo(3 * 1440 + 5) },
    ],
  );
  const path = `/data-console/${platform.obs_dataset_id}`;
  const main = page.getByRole('main');
  const readings = page.getByRole('region', { name: 'Latest Observations' });

  await test.step('its own id finds it in any case, with the collection status', async () => {
    await page.goto(`/${platform.org_platform_id.toLowerCase()}?collectionStatus=inactive`);

    await expect(page).toHaveURL(`${path}?collectionStatus=inactive`);
    await expect(main).toContainText('Viewing observation data with collection_status=inactive');
    await expect(readings).toContainText(/no inactive readings/i);
    await page.getByRole('link', { name: 'Show the usual readings' }).click();
  });

  await test.step('its name stays text, and its place is given three ways', async () => {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
    await expect(main).toContainText(`${platform.org_platform_id} · Buoy · Lake Michigan`);
    await expect(main).toContainText(/Active.*Online/);
    await expect(main).toContainText('41.9820° N, 86.6190° W');
    await expect(main).toContainText('41° 58.920′ N, 86° 37.140′ W');
    await expect(page.getByRole('img', { name: `Map of where ${MARKUP} is` })).toBeVisible();
    await expect(page.getByRole('link', { name: 'View in Map' })).toHaveAttribute(
      'href',
      `/map?platform=${platform.org_platform_id}`,
    );
  });

  await test.step('each depth has its reading, and each reading its own age', async () => {
    await expect(readings.getByRole('heading', { level: 3 })).toHaveText([
      'SURFACE',
      '3FT DEPTH',
      '33FT DEPTH',
      '66FT DEPTH',
      'No recent observations',
    ]);
    await expect(readings.getByRole('link')).toHaveText([
      /0\.00 kt\d min ago/,
      /1\.00 ftOld · 20 h ago/,
      /71\.60 °F/,
      /59\.00 °F/,
      /42\.80 °F/,
      'Air temperatureLast reported 3 days ago',
    ]);

    await readings.getByRole('button', { name: 'Water temp' }).click();
    await expect(readings.getByRole('link')).toHaveCount(3);
    await expect(readings.getByRole('link', { name: /59\.00/ })).toHaveAttribute(
      'href',
      await platform.chartPath('sea_water_temperature', 10),
    );
  });

  await test.step('weather that cannot be had says so', async () => {
    const { forecast, warnings } = await server.call(
      `v1/platforms/${platform.platform_id}/weather`,
    );

    await expect(page.getByRole('region', { name: 'Weather Forecast' })).toContainText(
      forecast.message,
    );
    await expect(page.getByRole('group', { name: 'Weather warnings' })).toHaveText(
      warnings.message,
    );
  });

  await test.step('a silent platform leads to its record, and a bad id to the list', async () => {
    await visit(page, `/data-console/${silent.obs_dataset_id}`);
    await expect(readings).toContainText("This platform doesn't appear to be sending us data.");
    await expect(readings.getByRole('link', { name: /non-real-time data/i })).toHaveAttribute(
      'href',
      `/data-console-datasets/obs_${silent.obs_dataset_id}?tab=data`,
    );
    await expect(main).toContainText(/Unavailable.*Offline/);

    for (const id of ['999999', 'abc', '1e0', '99999999999', '0/parameter/1']) {
      await visit(page, `${path}/parameter/999999`);
      await expect(main).toContainText('Parameter not found');
      await visit(page, `/data-console/${id}`);
      await expect(main).toContainText('Platform not found');
    }
  });
});

test('a fully equipped buoy has a forecast, notes, partners and a webcam', async ({
  page,
  demo,
}) => {
  const markers = await demo.call('v1/platform-markers');
  const buoy = markers.find(({ org_platform_id }) => org_platform_id === 'DEMO-M01');
  const region = (name: string) => page.getByRole('region', { name });
  const weatherReply = page.waitForResponse(`**/platforms/${buoy.platform_id}/weather`);

  await page.goto(`${demo.url}/data-console/${buoy.obs_dataset_id}`);

  await test.step('the forecast’s waves are the API’s, by days and by hours', async () => {
    const { forecast } = await (await weatherReply).json();
    const waves = region('Weather Forecast').getByRole('row', { name: /^Waves ft/ });
    const expectWaves = async (columns) => {
      // The first may pass while the page loads.
      const meters = columns.slice(1).map((one) => one.sea_surface_wave_significant_height);
      const errors = async () =>
        (await waves.getByRole('cell').allTextContents())
          .slice(-meters.length)
          .map((text, index) => Math.abs(parseFloat(text) - meters[index] / 0.3048) <= 0.0501);

      await expect.poll(errors).toEqual(meters.map(() => true));
    };

    await expectWaves(forecast.periods);
    await page.getByRole('radio', { name: 'Hours' }).check();
    await expectWaves(forecast.hours);
    await expect(region('Weather Forecast')).toContainText('Simulated forecast');
    await page.getByRole('radio', { name: 'Days' }).check();
  });

  await test.step('the owner’s words and partners', async () => {
    const metadata = await demo.call(`v1/obs-datasets/${buoy.obs_dataset_id}/metadata`);
    const summary = metadata.find(({ attribute_name }) => attribute_name === 'summary');

    await expect(region('About')).toContainText(summary.attribute_value);
    await expect(region('Latest Observations')).toContainText('Wind speed: The anemometer');
    await region('Partners').scrollIntoViewIfNeeded();
    await expect(region('Partners').locator('img').first()).toHaveJSProperty('naturalWidth', 144);
    await expect(region('Through the water column')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('its actions stand in one row, and their dialogs open', async () => {
    const top = async (name: string) => (await page.getByRole('button', { name }).boundingBox()).y;

    expect(await top('Report an Issue')).toBe(await top('Download Data'));
    for (const name of ['View Webcam', 'Download Data']) {
      await page.getByRole('button', { name }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Close' }).first().click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
  });
});
