import { chromium } from '@playwright/test';
import { DESKTOP, LAUNCH_OPTIONS, PHONE } from '../support/screens.mjs';
import { percentile, report } from './measure.mjs';
import { visit } from './pages.mjs';

const RUNS = 3;
const WATCH_MS = 3000;
const TARGET_FRAMES_A_SECOND = 30;

/** Runs in the page. Each frame of the particles fades their canvas once. */
async function countFrames(durationMs) {
  const context = document.querySelector('[data-overlay=particles]').getContext('2d');
  const fade = context.fillRect.bind(context);
  const startMs = performance.now();
  let frames = 0;

  context.fillRect = (...area) => {
    frames += 1;
    fade(...area);
  };
  await new Promise((resolve) => setTimeout(resolve, durationMs));
  return (frames * 1000) / (performance.now() - startMs);
}

async function benchParticles(browser, server) {
  for (const [name, screen, query] of [
    ['desktop, currents of all lakes', DESKTOP, 'tags=overlay:water_current'],
    ['desktop, wind on open water', DESKTOP, 'tags=overlay:wind_current&coords=-87,43.3,9.5'],
    ['phone, wind', PHONE, 'tags=overlay:wind_current&coords=-87,43.3,7'],
  ]) {
    const page = await browser.newPage(screen);

    await page.goto(`${server.url}/map?${query}`);
    await page.locator('[data-overlay=particles]').waitFor();
    const rate = await page.evaluate(countFrames, WATCH_MS);

    report(`Particles, ${name}: rate`, rate, 'fps');
    report(
      `Particles, ${name}: frame`,
      1000 / rate,
      'ms',
      Math.ceil(1e4 / TARGET_FRAMES_A_SECOND) / 10,
    );
    await page.close();
  }
}

async function benchMarkers(browser, server) {
  for (const overlay of ['none', 'surface_water_temperature', 'wind_current']) {
    const url = `${server.url}/map?tags=overlay:${overlay}`;
    const seconds = [];

    for (let run = 0; run < RUNS; run++)
      seconds.push((await visit(browser, url, 'tern:markers')).seconds);
    report(`Markers drawn, overlay ${overlay}`, percentile(seconds, 0.5), 's', 3.3);
  }
}

/** The particles' frame rate with no GPU, and whether an overlay delays the markers on a weak signal. */
export async function benchOverlays(server) {
  const browser = await chromium.launch(LAUNCH_OPTIONS);

  try {
    await benchParticles(browser, server);
    await benchMarkers(browser, server);
  } finally {
    await browser.close();
  }
}
