import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../shared/tooling/processes.mjs';
import {
  addPlatform,
  expect,
  expectAccessible,
  minutesAgo,
  startTern,
  test,
  waitForMark,
} from '../support';
import { PHONE } from '../support/screens.mjs';

const FONT = 'shell/node_modules/@fontsource/newsreader/files/newsreader-latin-600-normal.woff2';

const wind = () =>
  [25, 15, 5].map((minutes) => ({
    timestamp: minutesAgo(minutes),
    standard_name: 'wind_speed',
    value: 19.5,
  }));
const tabs = (page: Page) => page.getByRole('navigation', { name: 'Lists' }).getByRole('link');

/** From the first view of the map to the support page, as `localhost`, and back at a phone's size. */
async function smokeTest(page: Page, server, brand) {
  const buoy = await addPlatform(
    server,
    { platform_name: 'Smoke Buoy', latitude: 41.9, longitude: -81.9 },
    wind(),
  );
  const origin = server.url.replace('127.0.0.1', 'localhost');

  await page.goto(`${origin}/?platform=${buoy.org_platform_id}`);
  await waitForMark(page, 'tern:markers');
  await expect(page.getByRole('region', { name: 'Platform details' })).toContainText('37.90 kt');
  await expect(page).toHaveTitle(new RegExp(brand.name));
  await expect(page.locator('html')).toHaveCSS('background-color', brand.paper);
  await expect(page.getByRole('banner').locator('img').first()).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await expectAccessible(page);

  await page.goto(`${origin}/data-console?search=${buoy.org_platform_id}`);
  await expect(page.getByRole('row', { name: 'Smoke Buoy' })).toContainText('37.90');

  await page.getByRole('link', { name: `Support ${brand.name}` }).click();
  await expect(page).toHaveURL(origin + brand.supportPath);
  await expect(page.getByRole('heading', { name: `Keep ${brand.name} Soaring!` })).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize(PHONE.viewport);
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(tabs(page)).toContainText(brand.tabs);
  await expectAccessible(page);
}

test('@desktop Tern passes the smoke test', async ({ page, server }) => {
  await smokeTest(page, server, {
    name: 'Tern',
    paper: 'rgb(247, 245, 239)',
    tabs: ['My Favorites', 'Tern Platforms'],
    supportPath: '/support-tern',
  });
});

test('@desktop Erie Network passes the smoke test, and never says Tern', async ({ page }) => {
  const erie = await startTern(['--empty', '--brand', 'erie-network']);

  try {
    await smokeTest(page, erie, {
      name: 'Erie Network',
      paper: 'rgb(244, 247, 242)',
      tabs: ['My Favorites', 'Erie Network Platforms', 'Platforms'],
      supportPath: '/support-erie-network',
    });
    await expect(page.locator('#root')).not.toContainText('Tern');
  } finally {
    await erie.stop();
  }
});

test("@desktop the manual's example is a third brand, with no build", async ({ page }, info) => {
  const manual = await readFile(join(ROOT, 'docs/branding.md'), 'utf8');
  const [, example] = [...manual.matchAll(/```json\n(.*?)```/gs)].at(-1)!;
  const folder = info.outputPath('bay-watch');

  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'brand.json'), example);
  await writeFile(join(folder, 'logo.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="41"/>');
  await copyFile(join(ROOT, FONT), join(folder, 'heading.woff2'));

  const bay = await startTern(['--empty', '--brand', folder]);
  const main = page.getByRole('main');

  try {
    const place = { latitude: 43.9, longitude: -83.6 };
    const buoy = await addPlatform(bay, { platform_name: 'Bay Buoy', ...place }, wind());
    await addPlatform(bay, { platform_name: 'Michigan Buoy' }, wind());

    await page.goto(bay.url);
    const marker = page.getByRole('button', { name: 'Bay Buoy' });
    await expect(marker.locator('svg').first()).toHaveCSS('color', 'rgb(90, 58, 150)');
    await expect(marker).toBeVisible();
    const { x, width } = (await marker.boundingBox())!;
    expect(x + width / 2).toBeCloseTo(720, -1);
    await expect(page.getByRole('button', { name: 'Michigan Buoy' })).toBeHidden();
    await expect(page).toHaveTitle(/Bay Watch/);
    await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 41);

    await page.goto(`${bay.url}/data-console`);
    await expect(tabs(page)).toHaveText(['Our Buoys 2', 'Neighbors 0']);
    await expect(main).toContainText('Bay Buoy');
    await expect(main).not.toContainText('Michigan Buoy');
    await expect(main.getByRole('button', { name: /favorite/i })).toHaveCount(0);
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(248, 244, 246)');
    await expect(main.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^"Bay Serif"/);
    expect(
      await page.evaluate(async () => (await document.fonts.load('600 1em "Bay Serif"')).length),
    ).toBe(1);

    await page.getByRole('link', { name: 'Groups' }).click();
    await expect(main.getByRole('columnheader')).toHaveText([
      'Group Name',
      'Platforms',
      'Datasets',
      'Request to Join',
    ]);
    await expect(main.getByRole('cell').first()).toHaveText('2');

    await page.goto(bay.url + (await buoy.chartPath('wind_speed')));
    await expect(page.locator('.js-line').first()).toHaveCSS('stroke', 'rgb(160, 44, 125)');

    await page.getByRole('link', { name: 'Support Bay Watch' }).click();
    await expect(page).toHaveURL(`${bay.url}/support-bay-watch`);
    await expect(page.getByRole('heading', { name: 'Keep Bay Watch Soaring!' })).toBeVisible();
  } finally {
    await bay.stop();
  }
});
