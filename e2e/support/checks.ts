import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const fromAxe = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'));
const AXE_SOURCE = readFileSync(fromAxe.resolve('axe-core/axe.min.js'), 'utf8');

/** No serious or critical axe finding, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  // Text that is still fading in has no contrast to judge.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) =>
          playState !== 'running' || effect?.getComputedTiming().endTime === Infinity,
      ),
  );

  // Legacy mode judges in this page. Otherwise each check opens another, and loads axe again.
  const { violations } = await new AxeBuilder({ page, axeSource: AXE_SOURCE })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));

  expect(serious).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()!.width,
  );
}

export async function waitForMark(page: Page, name: 'tern:markers' | 'tern:chart') {
  await page.waitForFunction((mark) => performance.getEntriesByName(mark).length > 0, name);
}
