import { brotliCompressSync, constants } from 'node:zlib';
import { chromium } from '@playwright/test';
import { DESKTOP, LAUNCH_OPTIONS, PHONE } from '../support/screens.mjs';
import { percentile, report } from './measure.mjs';

const PAN_MS = 4000;

/** Runs in the page: drags the map round a circle at a steady pace, and times every frame. */
async function dragAround(durationMs) {
  const viewport = document.querySelector('.ol-viewport');
  const { left, top, width, height } = viewport.getBoundingClientRect();
  const nextFrame = () => new Promise(requestAnimationFrame);
  const point = (type, turns) =>
    viewport.dispatchEvent(
      new PointerEvent(type, {
        bubbles: true,
        isPrimary: true,
        pointerId: 1,
        buttons: type === 'pointerup' ? 0 : 1,
        clientX: left + width / 2 + 300 * (Math.cos(2 * Math.PI * turns) - 1),
        clientY: top + height / 2 + 300 * Math.sin(2 * Math.PI * turns),
      }),
    );

  const startMs = await nextFrame();
  const framesMs = [];
  const centres = new Set();

  point('pointerdown', 0);
  for (let lastMs = startMs; lastMs - startMs < durationMs; lastMs += framesMs.at(-1)) {
    point('pointermove', (lastMs - startMs) / durationMs);
    framesMs.push((await nextFrame()) - lastMs);
    centres.add(document.querySelector('[data-platform]')?.parentElement.style.transform);
  }
  point('pointerup', 1);

  if (centres.size < framesMs.length / 2) throw new Error('The markers did not follow the drag.');
  return framesMs;
}

async function reportReplySize(server) {
  const markers = (await server.call('v1/platform-markers')).slice(0, 300);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
  const { length } = brotliCompressSync(JSON.stringify(markers), { params });

  report('Markers: reply for 300 platforms, brotli', length / 1000, 'kB', 25);
}

/** Frames while the map is dragged, with the whole fleet in view and with a screenful of it. */
export async function benchPanning(server) {
  await reportReplySize(server);
  const browser = await chromium.launch(LAUNCH_OPTIONS);

  try {
    for (const [name, screen, zoom] of [
      ['desktop, whole fleet', DESKTOP, 5.5],
      ['desktop, close', DESKTOP, 8],
      ['phone, close', PHONE, 8],
    ]) {
      const page = await browser.newPage(screen);

      await page.goto(`${server.url}/map?coords=-85,44.8,${zoom}`);
      await page.waitForFunction(() => performance.getEntriesByName('tern:markers').length > 0);
      // The first round loads the base map's detail.
      await page.evaluate(dragAround, PAN_MS / 2);
      const framesMs = await page.evaluate(dragAround, PAN_MS);

      report(`Panning, ${name}: median frame`, percentile(framesMs, 0.5), 'ms', 20);
      report(`Panning, ${name}: 95th percentile`, percentile(framesMs, 0.95), 'ms', 50);
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
