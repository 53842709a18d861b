// Takes the README's pictures from a new demo. Build first.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { ROOT } from '../shared/tooling/processes.mjs';
import { secondsUntil } from './bench/measure.mjs';
import { DESKTOP, LAUNCH_OPTIONS, PHONE } from './support/screens.mjs';
import { startTern } from './support/servers.mjs';

const FOLDER = join(ROOT, 'docs/images');
const BUOY = 'DEMO-M01';
/** Overlays, sparklines and fades come after the first view. */
const SETTLE_MS = 3000;

async function shoot(browser, name, screen, url) {
  const page = await browser.newPage({ ...screen, timezoneId: 'America/Detroit' });

  await page.goto(url);
  await page.locator('#first-paint').waitFor({ state: 'detached' });
  await page.waitForTimeout(SETTLE_MS);
  await sharp(await page.screenshot())
    .webp({ quality: 88 })
    .toFile(join(FOLDER, `${name}.webp`));
  await page.close();
}

const server = await startTern(['--demo']);
const browser = await chromium.launch(LAUNCH_OPTIONS);

try {
  const isFilled = async () =>
    (await server.call('v1/feeds')).every(({ pending, last_success }) => last_success && !pending);

  await secondsUntil(isFilled, performance.now(), 300);

  const markers = await server.call('v1/platform-markers');
  const buoy = markers.find(({ org_platform_id }) => org_platform_id === BUOY);
  const map = `${server.url}/map?platform=${BUOY}`;
  const platform = `${server.url}/data-console/${buoy.obs_dataset_id}`;
  const chart = `${platform}/parameter/${buoy.readings.water[0]}`;
  const sharpPhone = { ...PHONE, deviceScaleFactor: 2 };

  await mkdir(FOLDER, { recursive: true });
  await shoot(browser, 'map', DESKTOP, map);
  await shoot(browser, 'phone-map', sharpPhone, map);
  await shoot(browser, 'phone-platform', sharpPhone, platform);
  await shoot(browser, 'phone-chart', sharpPhone, chart);
} finally {
  await browser.close();
  await server.stop();
}
