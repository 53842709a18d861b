import { expect, expectAccessible, test, waitForMark, type Server } from '../support';

const LAST_YEAR = new Date().getUTCFullYear() - 1;
const SHORT_YEAR = String(LAST_YEAR).slice(2);

/** A demo sampling location, with its samples as the API has them. */
async function siteOf(demo: Server, id: string) {
  const site = (await demo.call('v1/platform-markers')).find((one) => one.org_platform_id === id);

  return { ...site, samples: await demo.call(`v1/obs-datasets/${site.obs_dataset_id}/samples`) };
}

const dateOf = ({ timestamp }) =>
  new Date(timestamp * 1000).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

test('the omics layer shows the sample that its filter names', async ({ page, demo, isMobile }) => {
  const site = await siteOf(demo, 'DEMO-H11');
  const august = site.samples.findLast(
    ({ timestamp }) => timestamp < Date.UTC(LAST_YEAR, 8, 1) / 1000,
  );
  const marker = page.locator(`[data-platform="${site.obs_dataset_id}"]`);
  const summary = page.getByRole('status', { name: '’Omics filter' });
  const [start, end] = [page.getByLabel('Start Date'), page.getByLabel('End Date')];
  const fold = page.getByRole('button', { name: '’Omics filters and legend' });
  const enter = async (field, text: string) => {
    await field.fill(text);
    await field.press('Enter');
  };

  await page.goto(`${demo.url}/map?tags=overlay:omics&coords=${site.longitude},${site.latitude},7`);
  await waitForMark(page, 'tern:markers');

  await test.step('donuts, the summary line and the legend', async () => {
    await expect(summary).toContainText(/All organisms · 01-01-10 to .*6 sites/);
    await expect(marker.locator('path[fill="#0B5C8A"]')).toHaveCount(1);
    if (isMobile) await fold.click();
    await expect(page.getByRole('list', { name: '’Omics legend' })).toContainText('Cyanobium');
  });

  await test.step('dates are checked', async () => {
    await enter(end, '01-01-69');
    await expect(page.getByText('End date cannot be in the future.')).toBeVisible();
    await expectAccessible(page);
    await enter(end, `08-31-${SHORT_YEAR}`);
    await expect(page).toHaveURL(new RegExp(`omics_end=${LAST_YEAR}-08-31`));
    await enter(start, `09-01-${SHORT_YEAR}`);
    await expect(page.getByText('Start date cannot be after the end date.')).toBeVisible();
    await enter(start, `06-01-${SHORT_YEAR}`);
    await expect(summary).toContainText(`06-01-${SHORT_YEAR} to 08-31-${SHORT_YEAR}`);
  });

  await test.step("a toxin's concentration, and an organism's percent", async () => {
    await page.getByRole('radio', { name: 'Toxin' }).click();
    await page.getByLabel('Filter By').selectOption('Saxitoxin');
    await expect(marker).toContainText(`${august.results.saxitoxin.value} µg/L`);

    await page.goBack();
    await page.goBack();
    await page.getByLabel('Filter By').selectOption('Microcystis');
    await expect(marker).toContainText(
      `${Math.round(august.results.microcystis_abundance.value)}%`,
    );
  });

  await test.step('the popup', async () => {
    await fold.click();
    await page.keyboard.press('Tab');
    await marker.focus();

    const popup = page.getByRole('tooltip');

    await expect(popup.getByRole('img', { name: 'Shares of organisms' })).toBeVisible();
    await expect(popup).toContainText(`Latitude43.70000Longitude-83.82000`);
    await expect(popup).toContainText(`Most recent sample${dateOf(august)}`);
  });
});

test("a sampling location's bars lead through its samples to a chart", async ({ page, demo }) => {
  const { platform_id, obs_dataset_id, samples } = await siteOf(demo, 'DEMO-M14');
  const path = `${demo.url}/data-console/platforms/${platform_id}/${obs_dataset_id}`;
  const bars = page.getByRole('radiogroup', { name: 'Samples' }).getByRole('radio');
  const card = page.getByRole('region', { name: 'Selected sample' });
  const count = samples.length;

  async function expectSelected(sample) {
    await expect(card.getByRole('heading')).toHaveText(dateOf(sample));
    await expect(card).toContainText(`Pore size${sample.size_frac_up} µm`);
  }

  await test.step('the newest 15 samples, drawn to scale', async () => {
    await page.goto(`${demo.url}/data-console/${obs_dataset_id}`);
    await expect(page).toHaveURL(path);
    await expect(bars).toHaveCount(15);
    await expectSelected(samples.at(-1));
    await expect(page.getByRole('button', { name: /Download|Share|Alert/ })).toHaveCount(0);

    const drawn = await bars
      .last()
      .locator('[data-slice=cyanobium]')
      .evaluate((slice) => (100 * slice.clientHeight) / slice.parentElement!.clientHeight);

    expect(drawn).toBeCloseTo(samples.at(-1).results.cyanobium_abundance.value, 0);
    await expectAccessible(page);
  });

  await test.step('picking a bar, and sliding the window', async () => {
    await bars.first().click();
    await expectSelected(samples.at(-15));
    await page.keyboard.press('ArrowLeft');
    await expectSelected(samples.at(-16));
    await expect(bars.first()).toBeFocused();
    await expect(page.getByText(`Samples ${count - 15}–${count - 1} of ${count}`)).toBeVisible();

    await page.getByRole('slider', { name: 'Time window' }).press('Home');
    await expect(bars.first()).toHaveAccessibleName(new RegExp(`^${dateOf(samples[0])}:`));
  });

  await test.step('toxins, as a table', async () => {
    await page.getByRole('radio', { name: 'Toxins' }).click();
    await expect(card).toContainText('Concentration');
    await page.getByRole('radio', { name: 'Table' }).click();

    const rows = page.getByRole('region', { name: 'Table of samples' }).getByRole('row');

    await expect(rows).toHaveCount(16);
    await expect(rows.last()).toContainText(`${samples[0].results.saxitoxin.value} µg/L`);
    await rows.last().getByRole('button').click();
    await expectSelected(samples[0]);
  });

  await test.step('the other addresses', async () => {
    const { search } = new URL(page.url());

    await page.goto(`${path}/historical${search}`);
    await expectSelected(samples[0]);
    await page.goto(`${demo.url}/data-console/platforms/${platform_id}`);
    await expect(page).toHaveURL(path);
  });

  await test.step("an organism's chart spans 20 years", async () => {
    const series = page.waitForRequest(
      new RegExp(`v2/obs\\?.*startDate=(${LAST_YEAR - 19}|${LAST_YEAR - 20})-01-01`),
    );

    await card.getByRole('link', { name: 'Diatoms' }).click();
    await expect(page).toHaveURL(new RegExp(`^${path}/parameter/\\d+$`));
    await series;
    await expect(page.getByRole('radio', { name: 'Custom' })).toBeChecked();
  });
});
