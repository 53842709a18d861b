import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { opensOffline } from '../support/kept-files.mjs';
import { LAUNCH_OPTIONS, PHONE } from '../support/screens.mjs';
import { startSignal } from '../support/signal.mjs';
import { percentile, report, secondsUntil } from './measure.mjs';

const RUNS = 5;
const WEAK_SIGNAL = {
  latencyMs: 150,
  bytesPerSecond: 1.6e6 / 8,
  // Whoever comes back finds new readings.
  changed: /^\/(map|api\/v1\/platform-markers)/,
};

async function openMap(page, origin) {
  await page.goto(`${origin}/map`, { waitUntil: 'commit' });

  return page.evaluate(
    () =>
      new Promise((resolve) => {
        new PerformanceObserver((list) => {
          const [mark] = list.getEntriesByName('tern:markers');

          if (mark) resolve(mark.startTime / 1000);
        }).observe({ type: 'mark', buffered: true });
      }),
  );
}

/** A new profile's second visit: in a new tab, with the service worker stopped as after a pause. */
async function secondVisit(signal) {
  const profile = await mkdtemp(join(tmpdir(), 'tern-profile-'));
  const context = await chromium.launchPersistentContext(profile, { ...LAUNCH_OPTIONS, ...PHONE });

  try {
    const first = await context.newPage();

    signal.set({});
    await openMap(first, signal.url);
    await secondsUntil(() => opensOffline(first), performance.now(), 60);
    await first.close();

    const second = await context.newPage();
    const devTools = await context.newCDPSession(second);

    await devTools.send('ServiceWorker.enable');
    await devTools.send('ServiceWorker.stopAllWorkers');
    signal.set(WEAK_SIGNAL);
    return await openMap(second, signal.url);
  } finally {
    await context.close();
    await rm(profile, { recursive: true, force: true });
  }
}

/** A repeat visit to the map, on a phone with a weak signal. */
export async function benchRepeatVisit(server) {
  const signal = await startSignal(server.url);
  const seconds = [];

  try {
    for (let run = 0; run < RUNS; run++) seconds.push(await secondVisit(signal));
  } finally {
    signal.stop();
  }
  report('Map: drawn on a repeat visit', percentile(seconds, 0.5) * 1000, 'ms', 1000);
}
