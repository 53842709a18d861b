import { addPlatform, expect, expectAccessible, test, uniqueWord } from '../support';

const resultsOf = (page) => page.getByRole('list', { name: 'Results' }).getByRole('link');

async function addIslands(server, count) {
  const word = uniqueWord();

  for (let number = 1; number <= count; number++) {
    await addPlatform(server, { platform_name: `Île ${word} ${number}` });
  }
  return word;
}

test('search forgives case and accents, five to a page', async ({ page, server }) => {
  const word = await addIslands(server, 6);
  const field = page.getByRole('searchbox', { name: 'Platform ID or name' });

  await page.goto(`/search?query=ILE ${word}`);
  await expect(page.getByText('6 Results')).toBeVisible();
  await expect(resultsOf(page)).toHaveCount(5);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByText('Page 2 of 2')).toBeVisible();
  await expect(resultsOf(page)).toHaveText([`Île ${word} 6`]);

  await field.fill(word);
  await field.press('Enter');
  await expect(page.getByText('Page 1 of 2')).toBeVisible();

  await field.fill(`${word} atlantis`);
  await field.press('Enter');
  await expect(page.getByText('No results')).toBeVisible();
});

test('datasets are searched on Submit, ten to a page, and lead to their platform', async ({
  page,
  server,
}) => {
  const word = await addIslands(server, 11);

  await page.goto('/data-console-datasets');
  await page
    .getByRole('searchbox', { name: 'Search by name, owner or lake' })
    .fill(`michigan ${word}`);
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page).toHaveURL(/search=michigan/);
  await expect(page.getByText('11 Results')).toBeVisible();
  await expect(resultsOf(page)).toHaveCount(10);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next' }).click();
  await resultsOf(page).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Île ${word} 11`);
});
