import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { seriousFindings } from '../support/axe.mjs';
import { DESKTOP, LAUNCH_OPTIONS, PHONE } from '../support/screens.mjs';
import { startTern } from '../support/servers.mjs';
import { unvisitedRoutes } from './accessibility/coverage.mjs';
import { addRecords } from './accessibility/records.mjs';
import { findSubjects, stopsByAccount } from './accessibility/stops.mjs';
import { openTab } from './accessibility/tab.mjs';
import { report, secondsUntil } from './measure.mjs';

const BRANDS = ['tern', 'erie-network'];
const SCREENS = { desktop: DESKTOP, phone: PHONE };

/** Judges each stop, and each tab that it offers. A page that is not as expected has a `fault`. */
async function checkStops(tab, stops) {
  const queue = stops.map((stop) => (stop.path ? stop : { path: stop }));
  const pages = [];

  while (queue.length > 0) {
    const stop = queue.shift();
    const { path, isTab } = stop;

    try {
      await tab.visit(stop);
      pages.push({ path, findings: await seriousFindings(tab.page) });
    } catch (error) {
      pages.push({ path, findings: [], fault: error.message });
    }

    const isNew = (other) => ![...pages, ...queue].some((one) => one.path === other);
    const tabs = isTab || stop.presses ? [] : (await tab.otherTabs()).filter(isNew);
    queue.unshift(...tabs.map((other) => ({ path: other, isTab: true })));
  }
  return pages;
}

async function checkScreen(browser, server, screen, itinerary) {
  const pages = [];

  for (const [account, stops] of Object.entries(itinerary)) {
    const tab = await openTab(browser, screen, server.url);

    if (account !== 'nobody') await tab.logIn(account);
    pages.push(...(await checkStops(tab, stops)));
    await tab.page.close();
  }
  return pages;
}

/** Reports a brand's figures, and resolves to whatever makes them incomplete. */
async function checkBrand(browser, server, brand) {
  const itinerary = stopsByAccount(await findSubjects(server), brand);
  const checks = Object.entries(SCREENS).map(async ([size, screen]) => {
    const name = `${brand}, ${size}`;
    const pages = await checkScreen(browser, server, screen, itinerary);
    const judged = pages.filter(({ fault }) => !fault);
    const findings = judged.flatMap(({ path, findings }) =>
      findings.map((one) => `${path} ${one}`),
    );
    const pathnames = judged.map(({ path }) => new URL(path, server.url).pathname);

    report(`Axe, ${name}: pages checked`, judged.length, '');
    report(`Axe, ${name}: serious or critical findings`, findings.length, '', 0);
    for (const finding of findings) console.log(`  ${finding}`);

    return [
      ...pages.filter(({ fault }) => fault).map(({ path, fault }) => `${name}, ${path}: ${fault}`),
      ...(await unvisitedRoutes(pathnames, brand)).map((route) => `${name}, not checked: ${route}`),
    ];
  });

  return (await Promise.all(checks)).flat();
}

/** Runs axe on every route, in each brand and at both sizes. The brands share one demo's data. */
export async function benchAccessibility() {
  const dataDir = await mkdtemp(join(tmpdir(), 'tern-axe-'));
  const settings = { TERN_DATA_DIR: dataDir, TERN_DEMO_ARCHIVE_YEARS: '1' };
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const faults = [];

  try {
    for (const brand of BRANDS) {
      const server = await startTern(['--demo', '--brand', brand], settings);
      const isFilled = async () =>
        (await server.call('v1/feeds')).every(
          ({ pending, last_success }) => last_success && !pending,
        );

      try {
        await secondsUntil(isFilled, performance.now(), 900);
        if (brand === BRANDS[0]) await addRecords(browser, server, await findSubjects(server));
        faults.push(...(await checkBrand(browser, server, brand)));
      } finally {
        await server.stop();
      }
    }
  } finally {
    await browser.close();
    await rm(dataDir, { recursive: true, force: true });
  }
  if (faults.length > 0) throw new Error(`Axe did not see every page:\n${faults.join('\n')}`);
}
