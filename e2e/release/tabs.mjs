import { expect as expectSoon } from '@playwright/test';
import { DESKTOP } from '../support/screens.mjs';

export const expect = expectSoon.configure({ timeout: 30_000 });

/** A new visitor's tab. `faults` gathers its uncaught errors, and what its security policy blocks. */
export async function openTab(browser, url) {
  const page = await browser.newPage(DESKTOP);
  const faults = [];
  const requests = [];

  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (/Content.Security.Policy|CORS/i.test(message.text())) faults.push(message.text());
  });
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);

  async function close() {
    expect(faults).toEqual([]);
    await page.close();
  }

  return { page, requests, close };
}

export const expectHeadline = ({ page }, text) =>
  expect(page.getByRole('heading', { level: 1 })).toContainText(text);

/** Moves within the app, as a link does, so that the tab keeps what it started with. */
export function goWithin({ page }, path) {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

/** A tab on a page of the shell's own, which has fetched no remote yet. */
export async function openWaitingTab(browser, origin) {
  const tab = await openTab(browser, `${origin}/no/such/page`);

  await expect(tab.page.getByRole('banner').getByRole('link', { name: 'Map' })).toBeVisible();
  expect(tab.requests.filter((url) => url.includes('/remotes/'))).toEqual([]);
  return tab;
}

export async function expectSupportPage(tab, headline) {
  await goWithin(tab, '/support-tern');
  await expectHeadline(tab, headline);
  await tab.close();
}
