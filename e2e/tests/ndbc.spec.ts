import {
  HAS_RECORDINGS,
  expect,
  plotted,
  startMirror,
  startTern,
  test,
  waitForMark,
} from '../support';

/** Water temperatures in °F by epoch seconds, read from NDBC's text without Tern's own reader. */
async function waterTemperatures(url: string) {
  const [names, , ...rows] = (await (await fetch(url)).text())
    .trim()
    .split('\n')
    .map((line) => line.split(/ +/));
  const column = names.indexOf('WTMP');

  return new Map(
    rows
      .filter((row) => row[column] !== 'MM')
      .map((row) => {
        const [year, month, day, hour, minute] = row.map(Number);

        return [
          Date.UTC(year, month - 1, day, hour, minute) / 1000,
          Number(row[column]) * 1.8 + 32,
        ];
      }),
  );
}

test("@desktop a real buoy's number goes from NDBC's file to the map and its chart", async ({
  page,
}) => {
  test.skip(!HAS_RECORDINGS, "NOAA's recordings are not beside the project");
  test.setTimeout(180_000);

  const mirror = await startMirror();
  const tern = await startTern(['--live', '--feeds', 'ndbc'], { TERN_NDBC_URL: mirror.url });

  try {
    const reporting = async () =>
      (await tern.call('v1/platform-markers')).filter(({ last_updated }) => last_updated);
    await expect
      .poll(async () => (await reporting()).length, { timeout: 120_000 })
      .toBeGreaterThanOrEqual(155);

    await page.goto(`${tern.url}/map?coords=-86.272,42.9,11`);
    await page
      .getByRole('group', { name: 'Platforms' })
      .getByRole('button', { name: /Holland/ })
      .first()
      .click();

    const drawer = page.getByRole('region', { name: 'Platform details' });
    await expect(drawer).toContainText('45029');
    await drawer.getByRole('link', { name: /Water temperature/ }).click();
    await waitForMark(page, 'tern:chart');

    // The mirror adds a row as the clock passes it, so the chart and its header are read together.
    await expect(async () => {
      const points = (await plotted(page, 'line')).flat().filter(Boolean);
      const header = await page.getByRole('group', { name: 'Latest reading' }).innerText();
      const file = await waterTemperatures(`${mirror.url}/data/realtime2/45029.txt`);
      const [lastTime] = points.at(-1);

      expect(points.length).toBeGreaterThan(5);
      for (const [time, value] of points) expect(value).toBeCloseTo(file.get(time), 5);
      expect(Math.max(...file.keys()) - lastTime).toBeLessThanOrEqual(1200);
      expect(header).toContain(file.get(lastTime).toFixed(2));
    }).toPass({ timeout: 30_000 });
  } finally {
    await tern.stop();
    await mirror.stop();
  }
});
