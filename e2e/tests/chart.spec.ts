import {
  addPlatform,
  downloaded,
  everyTenMinutes,
  expect,
  expectAccessible,
  minutesAgo,
  plotted,
  plottedValues,
  test,
  waitForMark,
} from '../support';

const WIND = { standard_name: 'wind_speed', unit: 'm/s' };
const WATER = { standard_name: 'sea_water_temperature', unit: 'degC' };
const DAY_MINUTES = 1440;

const toKnots = (metersPerSecond) => Number(((metersPerSecond * 3600) / 1852).toFixed(6));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const tooltip = (page) => page.getByTestId('chart-tooltip');
const dayOf = (timestamp) =>
  new Date(timestamp * 1000).toLocaleDateString('en-CA', { timeZone: 'America/Detroit' });

test("draws the API's values in the viewer's units, and follows new readings", async ({
  page,
  server,
  isMobile,
}) => {
  const last = minutesAgo(20);
  const speeds = [0, 4, 5, ...Array(35).fill(null), 17, 18, 19.5];
  const platform = await addPlatform(server, {}, [
    ...everyTenMinutes(last, speeds, WIND),
    ...everyTenMinutes(last, [349, 360, 0, 5], { standard_name: 'wind_from_direction' }),
  ]);
  const path = await platform.chartPath('wind_speed');
  const id = path.split('/').at(-1);

  await page.goto(path);
  await waitForMark(page, 'tern:chart');
  await page.getByRole('radio', { name: '24 hours' }).check();

  const [reply] = await server.call(
    `v2/obs?obsDatasetId=${platform.obs_dataset_id}&parameterIds=${id}&startDate=2020-01-01`,
  );
  const expected = reply.timestamps.map((time, index) => [
    time,
    toKnots(reply.parameter_obs.values[id][index]),
  ]);

  await expect.poll(() => plotted(page, 'line')).toEqual([expected.toSpliced(3, 0, null)]);
  await expect(page.getByRole('group', { name: 'Latest reading' })).toContainText('37.90 kt');
  await expect(page.locator('.ytick text').first()).toHaveText('0 kt');
  await expect(page.getByText('No data, 6 h')).toBeVisible();
  await expect(page.locator('figcaption')).toContainText('Lowest 0.00 kt');

  const cursor = page.getByRole('slider');
  const position = { x: (await cursor.boundingBox()).width - 10, y: 100 };
  await (isMobile ? cursor.tap({ position }) : cursor.hover({ position }));
  await expect(tooltip(page)).toContainText('37.90 ktfrom N');
  await expect(page.getByRole('region', { name: 'Wind rose' })).toContainText(
    /Most often from N \(75%\).*From 4 readings.*13.6\+ kt7\+ m\/s75%/,
  );
  await expectAccessible(page);

  // The same element draws the new reading: it was never taken down.
  const plot = await page.locator('.js-plotly-plot').elementHandle();
  await platform.push([{ ...WIND, timestamp: last + 600, value: 19 }]);
  await expect.poll(async () => (await plottedValues(page, 'line'))[0].at(-1)).toBe(toKnots(19));
  expect(await plot.evaluate((element) => element.isConnected)).toBe(true);

  if (isMobile) await page.getByRole('radio', { name: 'Discover More' }).check();
  await page.getByRole('link', { name: /^Wind direction/ }).click();
  await expect.poll(() => plottedValues(page, 'dots')).toEqual([[349, 360, 0, 5]]);
  expect(await plotted(page, 'line')).toEqual([]);
  await expect(page.locator('.ytick text')).toHaveText(
    [...'NESWN'].map((point) => `from ${point}`),
  );
  await expect(page.getByRole('radio', { name: '24 hours' })).toBeChecked();
});

test('adds and removes depths, and keeps a failed reading out of the line', async ({
  page,
  server,
  isMobile,
}) => {
  const last = minutesAgo(10);
  const platform = await addPlatform(server, {}, [
    ...everyTenMinutes(last, [22, 22, 85, 22, 22], { ...WATER, depth: 1 }),
    ...everyTenMinutes(last, [15, 15], { ...WATER, depth: 10 }),
    ...everyTenMinutes(last, [6, 6], { ...WATER, depth: 20 }),
  ]);
  const chip = (name) =>
    page.getByRole('group', { name: 'Depth' }).getByRole('button', { name, exact: true });
  const lines = { shallow: [71.6, 71.6, null, 71.6, 71.6], middle: [59, 59], deep: [42.8, 42.8] };

  await page.goto(await platform.chartPath('sea_water_temperature', 1));
  await expect.poll(() => plottedValues(page, 'line')).toEqual([lines.shallow]);
  expect((await plottedValues(page, 'fail'))[0][0]).toBeLessThan(75);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Fail');

  await page.getByRole('slider').first().press('ArrowLeft');
  await page.getByRole('slider').first().press('ArrowLeft');
  await expect(tooltip(page)).toContainText('185.00 °FFail · out of range');

  await expect(page.getByText('Blended between three sensors')).toBeVisible();
  await page.getByRole('slider', { name: 'Water temperature by depth' }).press('End');
  await expect(tooltip(page)).toContainText('3 ft 71.60 °F33 ft 59.00 °F66 ft 42.80 °F');

  await button(page, 'Download').click();
  expect(String((await downloaded(page, button(page, 'SVG'))).bytes)).toMatch(
    /through the water column[^]*href="data:image\/png[^]*>66 ft</,
  );

  if (isMobile) await button(page, 'Depth: 3 ft').click();
  await chip('ALL').click();
  await expect.poll(() => plottedValues(page, 'line')).toEqual(Object.values(lines));
  await expect(page.locator('.annotation-text').filter({ hasText: 'ft' })).toHaveText([
    '3 ft',
    '33 ft',
    '66 ft',
  ]);
  await expectAccessible(page);

  await button(page, 'Range').click();
  await page.getByLabel('Minimum depth (ft)').fill('70');
  await expect(button(page, 'OK')).toBeDisabled();
  await expect(page.getByRole('alert')).toHaveText('The minimum depth may not exceed the maximum.');
  await page.getByLabel('Minimum depth (ft)').fill('30');
  await button(page, 'OK').click();
  await expect.poll(() => plottedValues(page, 'line')).toEqual([lines.middle, lines.deep]);

  if (isMobile) await button(page, 'Depth: 2 depths').click();
  await chip('ALL').click();
  await chip('33 ft').click();
  await page.reload();
  await expect.poll(() => plottedValues(page, 'line')).toEqual([lines.shallow, lines.deep]);

  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('link', { name: 'Open in Workspace' }).click();
  await expect(page.getByRole('button', { name: 'Remove From Graph' })).toHaveCount(2);
});

test('compares, zooms, tabulates and exports one view', async ({ page, server, isMobile }) => {
  const name = '=1+1 <img onerror=x>';
  const noon = (year) => Date.parse(`${year}-07-02T16:00:00Z`) / 1000;
  const air = { standard_name: 'air_temperature', unit: 'degC' };
  const platform = await addPlatform(server, { platform_name: name }, [
    ...everyTenMinutes(noon(2024), [10, 11, 95, 12], air),
    ...everyTenMinutes(noon(2024), [19.5, 19.5], WIND),
    ...everyTenMinutes(noon(2023), [5], air),
    ...everyTenMinutes(noon(2021), [15], air),
  ]);
  const path = await platform.chartPath('air_temperature');
  const days = 'startDate=2024-07-02&endDate=2024-07-02';

  await page.goto(`${path}?${days}&collectionStatus=active`);
  await expect(page.getByText(/Viewing observation data with collection_status=/)).toBeVisible();

  await test.step('other years stand behind the line', async () => {
    await button(page, 'Compare').click();
    await page.getByRole('checkbox', { name: 'Other years' }).click();
    await expect.poll(() => plottedValues(page, 'earlier')).toEqual([[41], [59]]);
    expect(new Set((await plottedValues(page, 'usual'))[0])).toEqual(new Set([42.8, 57.2]));
    await expect(page.getByText(/percentile.*from 2 earlier years/)).toBeVisible();
    await page.getByRole('checkbox', { name: 'Other years' }).click();
    await expect(page.getByRole('checkbox', { name: 'Other years' })).not.toBeChecked();
  });

  await test.step('another unit gets its own panel, as bars too', async () => {
    await page.getByRole('checkbox', { name: 'Wind speed' }).click();
    await expect(page.getByRole('figure')).toHaveCount(2);
    await page.keyboard.press('Escape');
    await page.getByRole('slider').first().press('End');
    await expect(tooltip(page)).toContainText('Air temperature 53.60 °FWind speed 37.90 kt');
    if (isMobile) await button(page, 'Options').click();
    await page.getByRole('radio', { name: 'Bars' }).click();
    await expect
      .poll(() => plottedValues(page, 'bars'))
      .toEqual([
        [50, 51.8, 53.6],
        [toKnots(19.5), toKnots(19.5)],
      ]);
    await expect(page.locator('.barlayer .point')).toHaveCount(5);
  });

  await test.step('a zoom asks for its own stretch', async () => {
    const asked = page.waitForRequest(/v2\/obs\?.*startDate=2024-07-02T10/);

    await button(page, 'Zoom in').click();
    await asked;
    await expect(page).toHaveURL(/style=bars&zoomStart=2024-07-02T10.*zoomEnd=2024-07-02T22/);
  });

  await test.step('the picture has its header and legend, as text', async () => {
    await button(page, 'Download').click();
    const svg = await downloaded(page, button(page, 'SVG'));

    expect(svg.name).toMatch(/^chart-air-temperature-and-wind-speed-at-.*-\d{4}-\d\d-\d\d\.svg$/);
    expect(String(svg.bytes)).toMatch(/at =1\+1 &lt;img onerror=x&gt;<[^]*40 kt[^]*>Fail</);

    await button(page, 'Download').click();
    const { bytes } = await downloaded(page, button(page, 'PNG'));
    expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([1184, 666]);
  });

  await test.step('the table and its file agree', async () => {
    await button(page, 'Table').click();
    await expect(page.getByRole('row')).toContainText([
      'TimeAir temperature (°F)Wind speed (kt)',
      ...['Minimum50.00037.905', 'Mean51.80037.905', 'Maximum53.60037.905'],
      ...['Jul 2, 2024, 12:00 pm EDT53.60037.905', '11:50 am EDTFail203.00037.905'],
    ]);
    await expectAccessible(page);

    const csv = String((await downloaded(page, button(page, 'Download CSV'))).bytes);
    expect(csv.split('\r\n')[2]).toBe('2024-07-02T11:50:00-04:00,203.000,Fail,37.905,Pass');
  });

  await test.step('the addresses in "Use this data" give the same readings', async () => {
    const fetchFrom = async (section) => {
      const lines = await page.getByRole('region', { name: section }).locator('pre').textContent();

      return (await page.request.get(/http[^"\s]+/.exec(lines)[0])).text();
    };

    await button(page, 'Use this data').click();
    expect(JSON.parse(await fetchFrom('API URL'))[0].timestamps).toHaveLength(4);
    expect(await fetchFrom('Python')).toMatch(/2024-07-02T16:00:00Z.*,53\.6,/);
    await expectAccessible(page);
  });
});

test("a glider's readings show their depth, and a range narrows them", async ({
  page,
  server,
  isMobile,
}) => {
  const last = minutesAgo(5);
  const dive = [0, 10, 20, 10, 0].map((depth, index) => ({
    ...WATER,
    depth,
    value: 20 - depth / 2,
    timestamp: last - (4 - index) * 600,
  }));
  const glider = await addPlatform(server, { platform_type: 'glider' }, dive);

  await page.goto(await glider.chartPath('sea_water_temperature'));
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Surface66 ft deep');
  await expect(page.getByRole('slider', { name: 'Water temperature by depth' })).toBeVisible();

  if (isMobile) await button(page, 'Depth: All depths').click();
  await button(page, 'Range').click();
  await page.getByLabel('Minimum depth slider').fill('9.99');
  await button(page, 'OK').click();
  await expect(page).toHaveURL(/minDepth=9.99&maxDepth=20.12$/);
  await expect.poll(() => plottedValues(page, 'dots')).toEqual([[59, 50, 59]]);
});

test('a buoy in winter leads to its last data, and custom days are checked', async ({
  page,
  server,
}) => {
  const last = minutesAgo(80 * DAY_MINUTES);
  const platform = await addPlatform(
    server,
    {},
    everyTenMinutes(last, [10, 10], { ...WATER, depth: 0 }),
  );

  await page.goto(await platform.chartPath('sea_water_temperature'));
  await expect(page.getByText('No data available for selected date range.')).toBeVisible();
  await button(page, 'See the last readings').click();
  await expect(page).toHaveURL(new RegExp(`date=${dayOf(last)}`));
  await expect.poll(() => plottedValues(page, 'dots')).toEqual([[50, 50]]);

  await page.getByRole('button', { name: /^Date range/ }).click();
  await page.getByLabel('Start date').fill('2024-03-09');
  await page.getByLabel('End date').fill('2024-03-01');
  await page.getByRole('button', { name: 'OK', exact: true }).click();
  await expect(page.getByRole('alert')).toHaveText(
    'The start date must not be after the end date.',
  );
  await expectAccessible(page);

  await page.getByLabel('End date').fill('2024-03-12');
  await page.getByLabel('End date').press('Enter');
  await expect(page).toHaveURL(/period=Custom&startDate=2024-03-09&endDate=2024-03-12$/);
  await expect(page.getByLabel('End date')).toBeHidden();
  await expect(page.getByText('No data available for selected date range.')).toBeVisible();

  await button(page, 'All dates').click();
  await expect.poll(() => plottedValues(page, 'dots')).toEqual([[50, 50]]);
});

// A change that has already happened, as the server refuses readings from the future.
test('the repeated hour of autumn is two points, in order @desktop', async ({ page, server }) => {
  const platform = await addPlatform(server, {}, [
    { ...WIND, timestamp: '2025-11-02T01:30:00-05:00', value: 2 },
    { ...WIND, timestamp: '2025-11-02T05:30:00Z', value: 1 },
  ]);
  const first = Date.parse('2025-11-02T05:30:00Z') / 1000;

  await page.goto(
    `${await platform.chartPath('wind_speed')}?startDate=2025-11-02&endDate=2025-11-02`,
  );
  await expect
    .poll(() => plotted(page, 'dots'))
    .toEqual([
      [
        [first, toKnots(1)],
        [first + 3600, toKnots(2)],
      ],
    ]);
  await expect(page.getByText('Times in EDT and EST')).toBeVisible();

  await page.getByRole('slider').press('Home');
  await expect(tooltip(page)).toContainText('Nov 2, 2025, 1:30 am EDT');
  await page.getByRole('slider').press('ArrowRight');
  await expect(tooltip(page)).toContainText('Nov 2, 2025, 1:30 am EST');
});

test('thinning a year keeps its one peak and its one hole, and a drag fetches finer data @desktop', async ({
  page,
  server,
}) => {
  const last = minutesAgo(10);
  const speeds = Array.from({ length: 365 * 144 }, (_, index) => 5 + Math.sin(index / 50));
  speeds[20_000] = 25;
  speeds.fill(null, 30_000, 30_035);
  const platform = await addPlatform(server, {}, everyTenMinutes(last, speeds, WIND));

  await page.goto(
    `${await platform.chartPath('wind_speed')}?startDate=${dayOf(last - 367 * 86_400)}`,
  );
  await waitForMark(page, 'tern:chart');
  const [line] = await plottedValues(page, 'line');

  expect(line.length).toBeLessThan(1600);
  expect(line).toContain(toKnots(25));
  expect(line.filter((value) => value === null)).toHaveLength(1);

  await button(page, 'Download').click();
  const csv = String((await downloaded(page, button(page, 'CSV'))).bytes);
  expect(csv.trim().split('\n')).toHaveLength(1 + speeds.length - 35);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  const { x, y } = await page.getByRole('slider').boundingBox();
  await page.mouse.move(x + 200, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 212, y + 100);
  await page.mouse.up();
  await expect(page).toHaveURL(/zoomStart=/);
  await expect
    .poll(async () => {
      const [points] = await plotted(page, 'line');

      return [...new Set(points.slice(1).map((point, index) => point?.[0] - points[index]?.[0]))];
    })
    .toEqual([600]);

  await page.goBack();
  await expect(page).toHaveURL(/parameter\/\d+\?startDate=[\d-]+$/);
});

test('a toxin under the limit of detection stays below it @desktop', async ({ page, server }) => {
  const platform = await addPlatform(server, { platform_type: 'sampling_location' }, [
    { standard_name: 'microcystin', timestamp: minutesAgo(47 * DAY_MINUTES), value: 0.8 },
    { standard_name: 'microcystin', timestamp: minutesAgo(40 * DAY_MINUTES), value: '<0.1' },
  ]);

  await page.goto(await platform.chartPath('microcystin'));
  await expect.poll(() => plottedValues(page, 'below')).toEqual([[0.1]]);
  expect(await plottedValues(page, 'dots')).toEqual([[0.8]]);
  await expect(page.getByRole('group', { name: 'Latest reading' })).toContainText('<0.1 µg/L');

  await page.getByRole('slider').focus();
  await expect(tooltip(page)).toContainText('<0.1 µg/LBelow limit');
});

test('a failed call or a failed load of Plotly can be retried @desktop', async ({
  page,
  server,
}) => {
  const platform = await addPlatform(server, {}, everyTenMinutes(minutesAgo(5), [0, 0], WIND));
  const retry = page.getByRole('button', { name: 'Retry' });

  await page.route('**/api/v2/obs?*', (route) => route.abort());
  await page.route('**/assets/plotly*', (route) => route.abort());
  await page.goto(await platform.chartPath('wind_speed'));
  await expect(page.getByText('The readings could not be loaded')).toBeVisible();

  await page.unroute('**/api/v2/obs?*');
  await retry.click();
  await expect(page.getByText('The chart could not be loaded')).toBeVisible();

  await page.unroute('**/assets/plotly*');
  await retry.click();
  await expect.poll(() => plottedValues(page, 'line')).toEqual([[0, 0]]);
});
