import { readFile } from 'node:fs/promises';
import { addPlatform, expect, expectAccessible, minutesAgo, test, uniqueWord } from '../support';

test('leads from a platform to a URL for its data, and back by the list', async ({
  page,
  server,
}) => {
  const word = uniqueWord();
  const name = `<b>${word}</b> Crib`;
  const timestamp = minutesAgo(5);
  const water = { standard_name: 'sea_water_temperature', unit: 'degC', timestamp };
  const { obs_dataset_id: id } = await addPlatform(server, { platform_name: name }, [
    { ...water, depth: 1, value: 22 },
    { ...water, depth: 10, value: 15 },
    { standard_name: 'wind_speed', value: 4, timestamp },
  ]);

  await page.goto(`/data-console/${id}`);
  await page.getByRole('link', { name: 'Data access and citation' }).click();
  await expect(page.getByRole('heading', { name: 'License' })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(page.getByRole('status')).toHaveText('Choose at least one variable.');

  await page.getByRole('checkbox', { name: /Water temperature/ }).press('Space');
  await page.getByRole('checkbox', { name: /Quality flags/ }).uncheck();
  await page.getByRole('radio', { name: 'Everything' }).check();
  await page.getByRole('combobox', { name: 'Depth' }).selectOption('10 m');
  await expect(page.getByRole('group', { name: 'URL' })).toHaveText(
    `${server.url}/erddap/tabledap/obs_${id}.csvp?time,depth,sea_water_temperature&depth=10`,
  );
  await expect(page.getByRole('cell')).toHaveText([/Z$/, '10', '288.15']);

  async function download(role: 'button' | 'link', label: string) {
    const started = page.waitForEvent('download');

    await page.getByRole(role, { name: label }).click();
    return readFile(await (await started).path(), 'utf8');
  }
  expect(await download('button', 'Download')).toMatch(/\(K\)\n.*Z,10,288\.15\n$/);
  expect(await download('link', 'imperial units')).toMatch(/at 10 m \(fahrenheit\).*,59,1\r\n$/s);

  await page.getByRole('link', { name: 'Data access' }).click();
  await page.getByRole('searchbox').fill(word);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('rowheader')).toHaveText([`${name} Lake Michigan`]);
  await expectAccessible(page);
});
