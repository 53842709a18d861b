import type { Page } from '@playwright/test';
import { addPlatform, expect, expectAccessible, minutesAgo, test, waitForMark } from '../support';

const supportTab = (page: Page) =>
  page.getByRole('complementary').getByRole('link', { name: 'Support Tern' });
const tabTop = async (page: Page) => (await supportTab(page).boundingBox())!.y;

test('the donation page has six sections and five tiers, and Donate leads to them', async ({
  page,
}) => {
  const main = page.getByRole('main');
  const tiers = page.getByRole('list', { name: 'Supporter tiers' }).getByRole('listitem');

  await page.goto('/support-tern');
  await expect(main.locator('h1, h2')).toHaveText([
    'Support Tern: Keep Tern Soaring!',
    'Pick Your Perch:',
    'Feature Your Business',
    'Seasonal Giveaways: Squawk for Swag!',
    'Why This Matters',
    'Your Voice Matters',
  ]);
  await expect(tiers).toHaveText([
    /Squawk Squad\$5 a monthor \$50 a year.*supporter list.* 1 raffle entry/,
    /Wave Watcher\$10 a monthor \$100 a year.*sticker pack.* 2 raffle entries/,
    /Coast Keeper\$25 a monthor \$250 a year.*headwear.*early access.* 3 raffle entries/,
    /Wing Warden\$50 a monthor \$500 a year.*sweater.*beta testing.* 4 raffle entries/,
    /Sky Skipper\$100 a monthor \$1000 a year.*event invitations.* 6 raffle entries/,
  ]);
  await expect(supportTab(page)).toBeHidden();

  await main.getByRole('button', { name: 'Donate' }).last().focus();
  await expect(tiers.first()).not.toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.locator('#donate')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Pick Your Perch:' })).toBeInViewport();
});

test('@phone Legal and Privacy Policy have pages by default', async ({ page }) => {
  for (const [name, text] of [
    ['Legal', 'Not for navigation'],
    ['Privacy Policy', 'It has no ads, no analytics and no trackers.'],
  ]) {
    await page.goto('/support-tern#donate');
    await expect(page.getByRole('heading', { name: 'Squawk Squad' })).toBeInViewport();
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('dialog').getByRole('link', { name }).click();

    await expect(page.getByRole('heading', { name, level: 1 })).toBeInViewport();
    await expect(page.getByRole('main')).toContainText(text);
    await expectAccessible(page);
  }
});

test('@desktop the Support tab moves by mouse and keys, stays there, and leads on', async ({
  page,
}) => {
  await page.goto('/legal');
  const { x, y } = (await supportTab(page).boundingBox())!;

  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 10, y - 140, { steps: 4 });
  await page.mouse.up();
  await expect(page).toHaveURL('/legal');

  await page.reload();
  expect(await tabTop(page)).toBeCloseTo(y - 150, 0);

  await supportTab(page).press('ArrowUp');
  await expect.poll(() => tabTop(page)).toBeLessThan(y - 170);

  for (const key of ['ArrowUp', 'ArrowDown']) {
    for (let count = 0; count < 20; count++) await page.keyboard.press(key);
    await expect(supportTab(page)).toBeInViewport({ ratio: 1 });
    expect(await tabTop(page)).toBeGreaterThan(56);
  }

  await page.goto('/map');
  const nearMe = (await page.getByRole('button', { name: 'Near me' }).boundingBox())!;
  const lowest = (await supportTab(page).boundingBox())!;
  expect(lowest.y + lowest.height).toBeLessThan(nearMe.y);

  await supportTab(page).click();
  await expect(page).toHaveURL('/support-tern');
});

test('@phone the Support tab covers no control, and moves by touch', async ({ page, server }) => {
  const buoy = await addPlatform(server, {}, [
    { timestamp: minutesAgo(5), standard_name: 'wind_speed', value: 5 },
    { timestamp: minutesAgo(5), standard_name: 'air_temperature', value: 290 },
  ]);

  /** Markers do not count, as they can be panned. */
  const covered = () =>
    supportTab(page).evaluate((tab) => {
      const own = tab.getBoundingClientRect();
      if (!tab.contains(document.elementFromPoint(own.x + 8, own.y + own.height / 2))) return [];

      return [...document.querySelectorAll('main :is(a, button, input):not([data-platform])')]
        .filter((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          const isLevel = top < own.bottom && bottom > own.top;

          return isLevel && right > own.left && left < own.right;
        })
        .map((control) => control.outerHTML);
    });

  await page.goto(`/map?platform=${buoy.org_platform_id}`);
  await waitForMark(page, 'tern:markers');
  await expect(page.getByRole('button', { name: 'Show all readings' })).toBeVisible();
  // The shorter window is what the browser's own bars leave.
  for (const height of [660, 844]) {
    await page.setViewportSize({ width: 390, height });
    await expect.poll(covered).toEqual([]);
  }
  await page.getByRole('button', { name: 'Show all readings' }).click();
  await expect(page.getByRole('link', { name: /Wind speed/ })).toBeVisible();
  await expect.poll(covered).toEqual([]);

  const listPath = `/data-console?search=${buoy.org_platform_id}`;
  for (const path of [`/data-console/${buoy.obs_dataset_id}`, listPath]) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText('9.72');
    await supportTab(page).scrollIntoViewIfNeeded();
    expect(await covered()).toEqual([]);
    expect((await supportTab(page).boundingBox())!.height).toBe(44);
  }

  await page.goto('/map');
  const { x, y } = (await supportTab(page).boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  // A second between events, as Chromium drops the tap that follows a flick.
  let timestamp = Date.now() / 1000 - 5;
  const touch = (type, ...offsets: number[]) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      timestamp: ++timestamp,
      touchPoints: offsets.map((offset) => ({ x: x - 14, y: y + 20 + offset })),
    });

  await touch('touchStart', 0);
  await touch('touchMove', 60);
  await touch('touchMove', 100);
  await touch('touchEnd');
  await expect.poll(() => tabTop(page)).toBeCloseTo(y + 100, 0);
  await expect(page).toHaveURL(/\/map/);

  await supportTab(page).tap();
  await expect(page).toHaveURL('/support-tern');
});
