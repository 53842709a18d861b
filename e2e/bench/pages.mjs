import { chromium } from '@playwright/test';
import { paintedReadings } from '../support/first-paint.mjs';
import { LAUNCH_OPTIONS, PHONE } from '../support/screens.mjs';
import { sumOf, watchShifts } from '../support/shifts.mjs';
import { percentile, report, reportAtLeast } from './measure.mjs';

const RUNS = 5;
/** How long a page is watched for shifts after it is drawn. */
const SETTLE_MS = 1500;
const WEAK_SIGNAL = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** Runs in the page. It is drawn when it has set the mark and the server's picture has left. */
function readTimings(mark) {
  const timeOf = (name) => performance.getEntriesByName(name)[0].startTime;
  const drawnMs = Math.max(timeOf(mark), timeOf('tern:handover'));
  const arrived = performance
    .getEntriesByType('resource')
    .filter(({ responseEnd }) => responseEnd <= timeOf(mark));
  const kilobytesOf = (entries) =>
    entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000;

  return {
    paintSeconds: timeOf('first-contentful-paint') / 1000,
    seconds: drawnMs / 1000,
    kilobytes: kilobytesOf(arrived.filter(({ name }) => name.endsWith('.js'))),
    htmlKilobytes: kilobytesOf(performance.getEntriesByType('navigation')),
    htmlSeconds: performance.getEntriesByType('navigation')[0].responseEnd / 1000,
  };
}

export async function visit(browser, url, mark) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const waitFor = (name) =>
    page.waitForFunction((wanted) => performance.getEntriesByName(wanted).length > 0, name);

  const readShifts = await watchShifts(page);

  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', WEAK_SIGNAL);
  await page.goto(url, { waitUntil: 'commit' });
  await waitFor('first-contentful-paint');
  await page.locator('#root').waitFor({ state: 'attached' });

  const readings = (await paintedReadings(page)).filter(({ text }) => /^-?\d/.test(text));

  await waitFor(mark);
  await waitFor('tern:handover');
  const timings = await page.evaluate(readTimings, mark);

  await page.waitForTimeout(SETTLE_MS);
  const shifts = await readShifts();

  await context.close();
  return { ...timings, readings: readings.length, shifts };
}

/** First visits to the map, a platform and a chart, on a phone with a weak signal. */
export async function benchPages(server) {
  const waterTime = ({ readings }) => readings.water?.[1] ?? 0;
  const [platform] = (await server.call('v1/platform-markers')).sort(
    (a, b) => waterTime(b) - waterTime(a),
  );
  const platformPath = `/data-console/${platform.obs_dataset_id}`;
  const chartPath = `${platformPath}/parameter/${platform.readings.water[0]}`;
  const browser = await chromium.launch(LAUNCH_OPTIONS);

  try {
    for (const [name, path, mark, targetSeconds, targetKilobytes] of [
      ['Map', '/map', 'tern:markers', 3.3, 350],
      ['Platform', platformPath, 'tern:handover'],
      ['Chart', chartPath, 'tern:chart', 4.7, 580],
    ]) {
      const visits = [];
      for (let run = 0; run < RUNS; run++)
        visits.push(await visit(browser, server.url + path, mark));

      const median = (read) => percentile(visits.map(read), 0.5);
      // A first paint of the top bar alone would not count, so the whole page must have come too.
      const paintMs = median((one) => Math.max(one.paintSeconds, one.htmlSeconds) * 1000);
      const readings = Math.min(...visits.map((one) => one.readings));

      report(`${name}: first paint`, paintMs, 'ms', 800);
      reportAtLeast(`${name}: readings in view at first paint`, readings, '', 1);
      report(
        `${name}: HTML, brotli`,
        median((one) => one.htmlKilobytes),
        'kB',
      );
      report(
        `${name}: layout shift, in thousandths`,
        median((one) => sumOf(one.shifts) * 1000),
        '',
      );
      report(
        `${name}: the same, once the app has taken over`,
        median((one) => sumOf(one.shifts.filter(({ isLate }) => isLate)) * 1000),
        '',
      );
      report(
        `${name}: drawn`,
        median((one) => one.seconds),
        's',
        targetSeconds,
      );
      report(
        `${name}: JavaScript, brotli`,
        median((one) => one.kilobytes),
        'kB',
        targetKilobytes,
      );
    }
  } finally {
    await browser.close();
  }
}
