import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '../support/screens.mjs';
import { percentile, report } from './measure.mjs';

const RUNS = 5;
const WEAK_SIGNAL = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

export async function visit(browser, url, mark) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);

  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', WEAK_SIGNAL);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction((name) => performance.getEntriesByName(name).length > 0, mark);

  const result = await page.evaluate((name) => {
    const { startTime } = performance.getEntriesByName(name)[0];
    const scripts = performance
      .getEntriesByType('resource')
      .filter((entry) => entry.name.endsWith('.js') && entry.responseEnd <= startTime);

    return {
      seconds: startTime / 1000,
      kilobytes: scripts.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000,
    };
  }, mark);

  await context.close();
  return result;
}

/** First visits to the map and to a chart, on a phone with a weak signal. */
export async function benchPages(server) {
  const platform = (await server.call('v1/platform-markers')).find(
    ({ readings }) => readings.water,
  );
  const chartPath = `/data-console/${platform.obs_dataset_id}/parameter/${platform.readings.water[0]}`;
  const browser = await chromium.launch(LAUNCH_OPTIONS);

  try {
    for (const [name, path, mark, targetSeconds, targetKilobytes] of [
      ['Map', '/map', 'tern:markers', 3.3, 350],
      ['Chart', chartPath, 'tern:chart', 4.7, 580],
    ]) {
      const visits = [];
      for (let run = 0; run < RUNS; run++)
        visits.push(await visit(browser, server.url + path, mark));

      const median = (field) =>
        percentile(
          visits.map((result) => result[field]),
          0.5,
        );
      report(`${name}: drawn`, median('seconds'), 's', targetSeconds);
      report(`${name}: JavaScript, brotli`, median('kilobytes'), 'kB', targetKilobytes);
    }
  } finally {
    await browser.close();
  }
}
