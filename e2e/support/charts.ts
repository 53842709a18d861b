import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';

/** The [time, value] pairs that Plotly holds, by trace. A break in a line is a null. */
export function plotted(page: Page, role: string) {
  return page.locator('.js-plotly-plot').evaluateAll(
    (plots, wanted) =>
      plots
        .flatMap((plot) => plot.data ?? [])
        .filter(({ meta }) => meta.role === wanted)
        .map(({ x, y }) => x.map((time, index) => time && [time, Number(y[index].toFixed(6))])),
    role,
  );
}

/** Only the values of the same. */
export async function plottedValues(page: Page, role: string) {
  return (await plotted(page, role)).map((trace) => trace.map((point) => point && point[1]));
}

/** Readings ten minutes apart that end at `last`. A null is one that never came. */
export function everyTenMinutes(last: number, values: unknown[], fields: object) {
  return values
    .map((value, index) => ({
      ...fields,
      value,
      timestamp: last - (values.length - 1 - index) * 600,
    }))
    .filter(({ value }) => value !== null);
}

/** The file that a press of this button saves. */
export async function downloaded(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);

  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
