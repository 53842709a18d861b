import { addPlatform, expect, expectAccessible, test } from '../support';

/** Letters only, as a word with a digit is an id and has no typos. */
const lettersOnly = () =>
  Array.from({ length: 9 }, () => 'bcdfghjklmnp'[Math.floor(Math.random() * 12)]).join('');

test('search finds platforms, places and data, five to a page', async ({ page, server }) => {
  const word = lettersOnly();
  const results = page.getByRole('list', { name: 'Results' }).getByRole('link');
  const tab = (name) =>
    page.getByRole('navigation', { name: 'Kinds of result' }).getByRole('link', { name });

  async function search(text) {
    await page.getByRole('searchbox', { name: 'Platform, place or topic' }).fill(text);
    await page.keyboard.press('Enter');
  }

  // Off Wawa, where no other journey puts a platform.
  const at = { latitude: 47.9, longitude: -84.9 };
  const platforms = [];
  for (let number = 1; number <= 6; number++) {
    platforms.push(await addPlatform(server, { platform_name: `Île ${word} ${number}`, ...at }));
  }

  await test.step('case and accents do not matter, and a new search starts at page 1', async () => {
    await page.goto(`/search?query=ILE ${word}`);
    await expect(page.getByText('12 Results')).toBeVisible();
    await expect(results).toHaveCount(5);

    await page.getByRole('button', { name: 'Next' }).click();
    await expect(page.getByText('Page 2 of 3')).toBeVisible();
    await expect(results.first()).toHaveText(`Île ${word} 6`);
    await expect(results.nth(1)).toHaveAttribute('href', /^\/data-console-datasets\/obs_\d+$/);
    await expectAccessible(page);

    await search(`${word.slice(0, 4)}x${word.slice(5)}`);
    await expect(page.getByText('These come close.')).toBeVisible();
    await expect(page.getByText('Page 1 of 3')).toBeVisible();
  });

  await test.step('the tabs narrow it, and platforms sort by name', async () => {
    await tab('Data').click();
    await expect(page.getByText('6 Results')).toBeVisible();
    await expect(results.first()).toHaveAttribute('href', /data-console-datasets/);

    await tab('Platforms').click();
    await page.getByRole('button', { name: 'Sort' }).click();
    await page.getByRole('radio', { name: 'Name Z-A' }).click();
    await expect(results.first()).toHaveText(`Île ${word} 6`);
    await page.keyboard.press('Escape');

    await search(platforms[2].org_platform_id.toLowerCase());
    await expect(results).toHaveText([platforms[2].platform_name]);
    await expect(results).toHaveAttribute('href', `/data-console/${platforms[2].obs_dataset_id}`);
  });

  await test.step('a place finds the platforms near it, and leads to the map', async () => {
    await search('wawa');
    await expect(page.getByText(/\d mi from Wawa, ON/).first()).toBeVisible();

    await search(`${word} atlantis`);
    await expect(page.getByText('No results')).toBeVisible();

    await tab('Location').click();
    await search('put in bay');
    await expect(results).toHaveText(['Put-in-Bay, OH']);
    await expect(results).toHaveAttribute('href', '/map?coords=-82.817%2C41.653%2C9.5');
  });
});
