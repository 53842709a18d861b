import type { Page } from '@playwright/test';
import { expect, test } from '../support';
import { paintedReadings } from '../support/first-paint.mjs';
import { watchShifts } from '../support/shifts.mjs';

/** The app and the server round a place differently. */
const SLACK_PX = 2;

/** A word that changes its width shifts less, and a button that steps aside more. */
const NOTICED_SHIFT = 0.002;

/** Opens a page with its scripts held back, and then checks that no reading moves when they run. */
async function expectNoJump(page: Page, url: string, inApp: string) {
  let release;
  const released = new Promise((resolve) => (release = resolve));

  await page.route('**/assets/main.*.js', (route) => released.then(() => route.continue()), {
    times: 1,
  });
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator('#root').waitFor({ state: 'attached' });
  await page.evaluate(() =>
    Promise.all(['1em Figtree', '600 1em Newsreader'].map((font) => document.fonts.load(font))),
  );

  const painted = await paintedReadings(page);
  expect(painted.filter(({ text }) => /^\d/.test(text)).length).toBeGreaterThan(0);

  release();
  await expect(page.locator('#first-paint')).toHaveCount(0);

  const drawn = await page.locator(inApp).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();

      return { text: element.textContent, x: x + width / 2, y: y + height / 2 };
    }),
  );
  const moved = painted.filter(
    (was) =>
      !drawn.some(
        ({ text, x, y }) => text === was.text && Math.hypot(x - was.x, y - was.y) <= SLACK_PX,
      ),
  );

  expect(moved).toEqual([]);
}

test('readings show before any script runs, and stay put when the app takes over', async ({
  page,
  demo,
}) => {
  const buoy = (await demo.call('v1/platform-markers')).find(
    ({ readings }) => readings.water && readings.wave,
  );
  const platformUrl = `${demo.url}/data-console/${buoy.obs_dataset_id}`;
  const readShifts = await watchShifts(page);
  const pages = [
    [`${demo.url}/`, '[data-platform]', page.getByText(/^Simulated run/)],
    [platformUrl, 'main span', page.getByRole('heading', { name: 'Weather Forecast' })],
    [
      `${platformUrl}/parameter/${buoy.readings.water[0]}`,
      'main span',
      page.getByText(/^Times in/),
    ],
  ] as const;

  // A new reading may come between the picture and the app.
  for (const [url, inApp, lastToCome] of pages)
    await expect(async () => {
      await expectNoJump(page, url, inApp);
      await expect(lastToCome).toBeVisible();

      const shifts = await readShifts();
      expect(shifts.filter(({ isLate, value }) => isLate && value > NOTICED_SHIFT)).toEqual([]);
    }).toPass({ timeout: 60_000 });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a marker leads to its readings', { tag: '@phone' }, async ({ page, demo }) => {
    await page.goto(`${demo.url}/map`);
    const marker = (await paintedReadings(page)).find(({ text }) => /^\d+°/.test(text));

    await page.mouse.click(marker.x, marker.y);
    await page.waitForURL(/platform=/);
    expect(await page.title()).toContain(marker.name.split(',')[0]);
    expect((await paintedReadings(page)).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^\d+\.\d\d °F$/),
    );
  });
});
