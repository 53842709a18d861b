import { readFile } from 'node:fs/promises';
import { createAccount, expect, expectAccessible, signIn, test } from '../support';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the catalogue is searched and filtered, and its files download', async ({ page, demo }) => {
  const results = page.getByRole('list', { name: 'Results' }).getByRole('link');
  const field = page.getByRole('searchbox', { name: 'Search datasets' });
  const open = (name) =>
    page.getByRole('navigation', { name: 'Dataset' }).getByRole('link', { name }).click();
  const asVisitor = async (path) => (await page.request.get(`${demo.url}/api/${path}`)).json();

  async function download(name) {
    const downloading = page.waitForEvent('download');

    await page.getByRole('link', { name }).first().click();
    return readFile(await (await downloading).path(), 'utf8');
  }

  await test.step('ten to a page, and an address past the end shows the last', async () => {
    const { total } = await asVisitor('v1/datasets');
    const last = Math.ceil(total / 10);

    await page.goto(`${demo.url}/data-console-datasets?page=99`);
    await expect(page.getByText(`Page ${last} of ${last}`)).toBeVisible();
    await expect(page.getByText(`${total} Results`)).toBeVisible();
    await page.getByRole('button', { name: 'Previous' }).click();
    await expect(results).toHaveCount(10);
  });

  await test.step('chips, the sort and the search go into the address', async () => {
    const toggle = page.getByRole('button', { name: 'Filters' });

    if (await toggle.isVisible()) await toggle.click();
    await page.getByRole('button', { name: 'Lake Erie' }).click();
    await page.getByRole('button', { name: 'Published datasets' }).click();
    await expect(page).toHaveURL(/\?filters=lake-erie%2Cpublished$/);
    await expect(page.getByText('4 Results')).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Sort' }).click();
    await page.getByRole('radio', { name: 'Name Z-A' }).click();
    await expect(results.first()).toHaveText('Western Lake Erie Bloom Survey');
    await page.keyboard.press('Escape');

    await field.fill('mussels');
    await field.press('Enter');
    await expect(page.getByText('No results')).toBeVisible();

    await field.fill('phosporus');
    await page.getByRole('button', { name: 'Submit' }).click();
    await expect(results).toHaveText(['Tributary Phosphorus and Nitrate']);
  });

  await test.step('a dataset has its summary, its addresses and its files', async () => {
    await results.click();
    await expect(page.getByText('This dataset is simulated')).toBeVisible();
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();

    const address = await page.evaluate(() => navigator.clipboard.readText());
    await expect(page.getByRole('link', { name: /^Open This record/ })).toHaveAttribute(
      'href',
      address,
    );

    const { files } = await (await page.request.get(address)).json();
    const table = files.find(({ filename }) => filename.endsWith('.csv'));

    await open('Data');
    expect(await download(`Download ${table.filename}`)).toHaveLength(table.size_bytes);
    await expectAccessible(page);
  });

  await test.step("a platform's record has its seasons", async () => {
    await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
    await field.fill('DEMO-E02');
    await field.press('Enter');
    await results.filter({ hasText: 'DEMO-E02' }).click();
    await expect(page.getByRole('link', { name: 'Open ERDDAP' })).toBeVisible();

    await open('Data');
    await expect(page.getByRole('rowheader', { name: /_season_/ }).nth(3)).toBeVisible();
    await expect(page.getByRole('link', { name: /^Download .*_season_/ }).first()).toBeInViewport({
      ratio: 1,
    });
    expect(await download(/^Download .*_season_/)).toMatch(
      /^time \(UTC\).*\r\n.*DEMO-E02.*simulated\r\n/,
    );
  });

  await test.step('the list of groups counts their datasets', async () => {
    const { total } = await asVisitor('v1/datasets?filters=org-34');

    await page.getByRole('link', { name: 'Erie Network', exact: true }).click();
    await page
      .getByRole('navigation', { name: 'Breadcrumb' })
      .getByRole('link', { name: 'Groups' })
      .click();
    const row = page.getByRole('row', { name: 'Erie Network' });
    const item = page.getByRole('listitem').filter({ hasText: 'Erie Network' });

    await expect(row.getByRole('cell').nth(1).or(item.getByText(' datasets'))).toHaveText(
      new RegExp(`^${total}$| ${total} datasets`),
    );
  });

  await test.step("an unverified group's files download for those who may see them", async () => {
    const [{ id }] = (await demo.call('v1/datasets?text=paddling+launch&filters=published'))
      .results;

    expect((await asVisitor(`v1/datasets/${id}`)).status).toBe(404);
    await signIn(page, demo, await createAccount(demo, { admin: true }));
    await page.goto(`${demo.url}/data-console-datasets/${id}?tab=data`);
    await expect(page.getByText('until a site admin has verified')).toBeVisible();
    expect(await download(/^Download .*README/)).toContain('Paddling Launch');
  });
});
