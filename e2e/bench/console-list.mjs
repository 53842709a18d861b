import { chromium } from '@playwright/test';
import { DESKTOP, LAUNCH_OPTIONS } from '../support/screens.mjs';
import { percentile, report } from './measure.mjs';

const SEARCH = 'station 2999';
const SORTS = ['Platform Name Z-A', 'Platform ID Z-A', 'Platform Name A-Z', 'Platform ID A-Z'];

/** From a person's input to the frame after the address and the list have followed it. */
async function timeInput(page, act) {
  await page.evaluate(() => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const { href } = location;

    window.answered = new Promise((resolve) => {
      const follow = async ({ timeStamp }) => {
        do await nextFrame();
        while (location.href === href);
        await nextFrame();
        resolve(performance.now() - timeStamp);
      };

      addEventListener('keydown', follow, { once: true, capture: true });
    });
  });
  await act();
  return page.evaluate(() => window.answered);
}

async function timeEach(page, acts) {
  const timesMs = [];

  for (const act of acts) timesMs.push(await timeInput(page, act));
  return percentile(timesMs, 0.5);
}

/** Opens, pages, sorts and searches the console's list, in both views. */
export async function benchConsoleList(server) {
  const browser = await chromium.launch(LAUNCH_OPTIONS);

  try {
    for (const view of ['table', 'tiles']) {
      const page = await browser.newPage(DESKTOP);
      const link = (name) => page.getByRole('link', { name, exact: true });
      const next = page.getByRole('button', { name: 'Next' });
      const sortBy = (name) => () => page.getByRole('radio', { name }).press('Space');
      const type = (letter) => () => page.getByRole('main').getByRole('searchbox').press(letter);

      await page.goto(`${server.url}/data-console?view=${view}`, { waitUntil: 'commit' });
      await link('Fleet Station 0').waitFor();
      report(`Console ${view}: shown`, await page.evaluate(() => performance.now()), 'ms', 2000);

      const turns = Array(5).fill(() => next.press('Enter'));
      report(`Console ${view}: next page, median`, await timeEach(page, turns), 'ms', 200);

      await page.getByRole('button', { name: /^Sort/ }).click();
      report(`Console ${view}: sort, median`, await timeEach(page, SORTS.map(sortBy)), 'ms', 200);

      const letters = [...SEARCH].map(type);
      report(
        `Console ${view}: a letter of a search, median`,
        await timeEach(page, letters),
        'ms',
        100,
      );

      await link('Fleet Station 2999').waitFor();
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
