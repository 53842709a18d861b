import type { Page } from '@playwright/test';
import { expect, expectAccessible, plottedValues, test, waitForMark } from '../support';

/** Open water in Lake Michigan. At this zoom the map's left edge is in Wisconsin. */
const SPOT = { latitude: 43.6, longitude: -87.1 };
const STEP = 7200;

const toFahrenheit = (kelvin: number) => (kelvin - 273.15) * 1.8 + 32;
const inUrl = (time: number) => `time=${new Date(time * 1000).toISOString().slice(0, 16)}Z`;

/** The colour that the overlay's canvas has at a share of the way across the map's middle. */
function colorAt(page: Page, share = 0.5) {
  return page.locator('[data-overlay=field]').evaluate((canvas: HTMLCanvasElement, across) => {
    const map = canvas.closest('.ol-viewport').getBoundingClientRect();
    const { left, top, width } = canvas.getBoundingClientRect();
    const x = ((map.left + map.width * across - left) * canvas.width) / width;
    const y = ((map.top + map.height / 2 - top) * canvas.width) / width;
    const { data } = canvas.getContext('2d').getImageData(x - 4, y - 4, 9, 9);
    const colors = Array.from({ length: 81 }, (_, at) =>
      [...data.slice(at * 4, at * 4 + 4)].join(),
    );
    const count = (color: string) => colors.filter((other) => other === color).length;

    // The commonest, as a contour's line may pass through.
    return colors.toSorted((a, b) => count(b) - count(a))[0];
  }, share);
}

/** The value that the legend gives to the colour at the map's centre, or NaN. */
async function drawnValue(page: Page, legendName: RegExp, top: number) {
  const legend = await page.getByRole('img', { name: legendName }).innerHTML();
  const colors = [...legend.matchAll(/rgb\((\d+), (\d+), (\d+)\)/g)].map(
    (match) => `${match.slice(1).join()},255`,
  );
  const bands = [...new Set(colors)];
  const band = bands.indexOf(await colorAt(page));

  return band < 0 ? NaN : ((band + 0.5) / bands.length) * top;
}

/** How much is drawn on the particles' canvas, and the axis of its marks in degrees from north. */
function marks(page: Page) {
  return page.locator('[data-overlay=particles]').evaluate((canvas: HTMLCanvasElement) => {
    const side = 120;
    const { data } = canvas
      .getContext('2d')
      .getImageData((canvas.width - side) / 2, (canvas.height - side) / 2, side, side);
    const alpha = (x: number, y: number) => data[(y * side + x) * 4 + 3];
    let [ink, cos, sin] = [0, 0, 0];

    for (let y = 1; y < side - 1; y++) {
      for (let x = 1; x < side - 1; x++) {
        const [east, north] = [
          alpha(x + 1, y) - alpha(x - 1, y),
          alpha(x, y - 1) - alpha(x, y + 1),
        ];

        ink += alpha(x, y);
        cos += east * east - north * north;
        sin -= 2 * east * north;
      }
    }
    return { ink, axis: (Math.atan2(sin, cos) * 90) / Math.PI };
  });
}

test('overlays draw what the model says, at the slider’s time', async ({
  page,
  demo,
  isMobile,
}) => {
  const point = await demo.call(`v1/forecast/point?${new URLSearchParams(SPOT)}`);
  const time = (Math.floor(Date.now() / 1000 / STEP) + 12) * STEP;
  const model = (name: string, at = time) => point.values[name][point.timestamps.indexOf(at)];

  const map = page.getByRole('region', { name: /^Map\. / });
  const panel = page.getByRole('region', { name: 'Map Overlays' });
  const forecast = page.getByRole('region', { name: 'Forecast', exact: true });
  const slider = page.getByRole('slider', { name: 'Forecast time' });
  const popup = page.getByRole('dialog', { name: 'This spot' });
  const particles = page.locator('[data-overlay=particles]');
  const choose = async (name: string) => {
    if (isMobile) await page.getByRole('button', { name: 'Map Overlays' }).click();
    await panel.getByRole('button', { name, exact: true }).click();
  };
  const expectDrawn = (legend: RegExp, top: number, value: number, within: number) =>
    expect
      .poll(async () => Math.abs((await drawnValue(page, legend, top)) - value))
      .toBeLessThan(within);

  // Lake Ontario has no run, and no lake has the hour before.
  await page.route('**/v1/forecast', async (route) => {
    const index = await (await route.fetch()).json();
    const lakes = index.lakes
      .filter(({ lake }) => lake !== 'lake-ontario')
      .map((lake) => ({ ...lake, frames: lake.frames.filter((one) => one.time !== time - STEP) }));

    await route.fulfill({ json: { ...index, lakes } });
  });
  await page.goto(`${demo.url}/map?coords=${SPOT.longitude},${SPOT.latitude},7&${inUrl(time)}`);
  await waitForMark(page, 'tern:markers');

  await test.step('water temperature comes after the markers, on the water alone', async () => {
    const celsius = model('sea_water_temperature') - 273.15;

    await expect(page.getByText('No forecast for Lake Ontario')).toBeVisible();
    await expect(forecast).toHaveAttribute('aria-busy', 'false');
    // The demo follows the seasons, and only cold water has the stretched colours.
    if (await page.getByRole('img', { name: /from 32 to 46 °F/ }).isVisible()) {
      await expectDrawn(/temperature, from 32 to 46 °F/, 8, Math.max(celsius, 0), 0.6);
      if (isMobile) await page.getByRole('button', { name: 'Map Overlays' }).click();
      await panel.getByRole('switch', { name: 'Stretch the colors over cold water' }).click();
      if (isMobile) await panel.getByRole('button', { name: 'Close the overlays' }).click();
    }
    await expectDrawn(/temperature, from 32 to 85 °F/, 29.5, Math.max(celsius, 0), 0.6);
    expect(await colorAt(page, isMobile ? 0.05 : 0.385)).toBe('0,0,0,0');
    await expect(page.getByText(/^Simulated run /)).toBeVisible();
    await expect(forecast).toContainText(
      'Viewing Forecast Data. Buoys and other platforms do not have forecast data.',
    );

    const lead = await page.evaluate(() => {
      const call = performance
        .getEntriesByType('resource')
        .find(({ name }) => name.includes('/v1/forecast'));

      return call.startTime - performance.getEntriesByName('tern:markers')[0].startTime;
    });
    expect(lead).toBeGreaterThan(0);
  });

  await test.step('a tap, or Enter, gives the values there until the view changes', async () => {
    await map.click();
    await expect(popup).toContainText(/Lake Michigan.*Contour [\d.]+ to [\d.]+ °F/);
    await popup.press('Escape');
    await expect(map).toBeFocused();
    await map.press('Enter');
    await expect(popup).toContainText(toFahrenheit(model('sea_water_temperature')).toFixed(2));
    await popup.getByRole('button', { name: /^Wind.*kt from/ }).click();
    await expect(popup.getByRole('img', { name: /Wind speed in the coming days/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Filter', exact: true }).click();
    await expect(popup).toBeHidden();
    await page.keyboard.press('Escape');

    // The map glides back as the filters close, and no popup outlasts that.
    await expect(async () => {
      await map.press('Enter');
      await expect(popup).toContainText(`${(-SPOT.longitude).toFixed(3)}° W`, { timeout: 500 });
    }).toPass();
    await map.press('+');
    await expect(popup).toBeHidden();
  });

  await test.step('a missing hour is hatched, and playing goes on from it', async () => {
    await slider.press('ArrowLeft');
    await expect(page.getByText('No forecast for this hour')).toBeVisible();
    await expect.poll(() => colorAt(page)).toBe('227,230,228,255');
    await page.getByRole('button', { name: 'Play the forecast' }).click();
    await expect(slider).not.toHaveValue(String(time - STEP));
    await page.getByRole('button', { name: 'Pause the forecast' }).click();
    await slider.fill(String(time + STEP));
    await expect(page).toHaveURL(new RegExp(inUrl(time + STEP)));
  });

  await test.step('a failure offers Retry', async () => {
    await page.route('**/*-wind.png', (route) => route.abort());
    await choose('Wind Speed');
    await expect(page.getByText('The overlay could not be loaded')).toBeVisible();
    await page.unroute('**/*-wind.png');
    await page.getByRole('button', { name: 'Retry' }).click();
  });

  await test.step('particles follow the wind, and stop for a drag and for reduced motion', async () => {
    const [speed, from] = ['wind_speed', 'wind_from_direction'].map((name) =>
      model(name, time + STEP),
    );
    const top = isMobile ? 16 : 13;
    const offAxis = async () =>
      Math.abs(Math.sin((((await marks(page)).axis - from) * Math.PI) / 180));

    await expectDrawn(/^Wind speed, from 0/, top, Math.min(speed, top), 1.1);
    await expect.poll(async () => (await marks(page)).ink).toBeGreaterThan(0);
    await expect.poll(async () => (await marks(page)).ink).not.toBe((await marks(page)).ink);
    // Paths that were drawn among the particles would fade with them.
    await expect(page.locator('.paths canvas')).toBeVisible();

    await map.hover();
    await page.mouse.down();
    await map.hover({ position: { x: isMobile ? 195 : 720, y: 365 } });
    await map.hover();
    await expect(particles).toBeHidden();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.mouse.up();
    await expect(particles).toBeVisible();
    await expect.poll(offAxis).toBeLessThan(0.5);
    expect(await marks(page)).toEqual(await marks(page));
  });

  await test.step('Today goes back to the present', async () => {
    await forecast.getByRole('button', { name: 'Today' }).click();
    await expect(page).not.toHaveURL(/time=/);
  });

  await test.step('depths have no slider, and choosing them again turns them off', async () => {
    if (isMobile) {
      await page.getByRole('button', { name: 'Filter', exact: true }).click();
      await page
        .getByRole('group', { name: 'Forecast' })
        .getByRole('button', { name: 'Bathymetry' })
        .click();
      await page.getByRole('button', { name: /^Show \d+ Platforms/ }).click();
    } else {
      await choose('Bathymetry');
    }

    await expect(page.getByText('Simulated depths. Not for navigation')).toBeVisible();
    await expect(slider).toBeHidden();
    await map.press('Enter');
    await expect(popup).toContainText(/Mean depth \d+ ft/);
    await popup.getByRole('button', { name: 'Close' }).click();

    if (isMobile) await choose('Bathymetry');
    else await panel.getByRole('button', { name: 'Turn off Bathymetry' }).click();
    await expect(page).toHaveURL(/overlay:none/);
    await expect(page.locator('[data-overlay]')).toHaveCount(0);
  });

  await test.step('a phone held sideways has room for the choices and the legend', async () => {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.getByRole('button', { name: 'Map Overlays' }).click();
    await panel.getByRole('button', { name: 'Water Temp', exact: true }).click();
    await expect(panel).toBeHidden();
    await expect(forecast.getByRole('img', { name: /temperature/ })).toBeInViewport({ ratio: 0.9 });
  });
});

test('a buoy’s chart continues into the forecast, with the model’s error', async ({
  page,
  demo,
}) => {
  const buoy = (await demo.call('v1/platform-markers')).find(
    (one) => one.org_platform_id === 'DEMO-M01',
  );
  const [parameterId] = buoy.readings.water;
  const reply = page.waitForResponse(`**/v1/parameters/${parameterId}/forecast`);

  await page.goto(`${demo.url}/data-console/${buoy.obs_dataset_id}/parameter/${parameterId}`);
  const { error, values } = await (await reply).json();

  await page.getByRole('button', { name: 'Forecast' }).click();
  await expect(page).toHaveURL(/forecast=true/);
  await expect
    .poll(async () => (await plottedValues(page, 'forecast'))[0]?.length)
    .toBeGreaterThan(24);

  const [[drawn]] = await plottedValues(page, 'forecast');
  expect(Math.min(...values.map((kelvin) => Math.abs(toFahrenheit(kelvin) - drawn)))).toBeLessThan(
    0.006,
  );

  const note = await page.getByRole('note', { name: 'Forecast' }).innerText();
  expect(Number(/was ([\d.]+) °F from/.exec(note)[1])).toBeCloseTo(error.mean_absolute * 1.8, 1);
  expect(note).toContain('simulated forecast');
});
