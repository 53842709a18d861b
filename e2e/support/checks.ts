import { expect, type Page } from '@playwright/test';
import { seriousFindings } from './axe.mjs';

/** No serious or critical axe finding, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()!.width,
  );
}

export async function waitForMark(page: Page, name: 'tern:markers' | 'tern:chart') {
  await page.waitForFunction((mark) => performance.getEntriesByName(mark).length > 0, name);
  // The server's picture may still be in the pointer's way.
  await page.locator('#first-paint').waitFor({ state: 'detached' });
}
