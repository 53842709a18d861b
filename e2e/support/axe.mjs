import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';

const fromAxe = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'));
const AXE_SOURCE = readFileSync(fromAxe.resolve('axe-core/axe.min.js'), 'utf8');

/** A line for each element that breaks one of axe's rules seriously or critically. */
export async function seriousFindings(page) {
  // Text that is still fading in has no contrast to judge.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) =>
          playState !== 'running' || effect?.getComputedTiming().endTime === Infinity,
      ),
  );

  // Axe is much faster once it is warm, so a page that has it is not sent it again.
  const hasAxe = page.frames().length === 1 && (await page.evaluate(() => 'axe' in window));

  // Legacy mode judges in this page. Otherwise each check opens another, and loads axe again.
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? ';' : AXE_SOURCE })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();

  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
