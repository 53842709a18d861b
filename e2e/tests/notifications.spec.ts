import type { Page } from '@playwright/test';
import {
  addPlatform,
  createAccount,
  expect,
  expectAccessible,
  logIn,
  logOut,
  minutesAgo,
  test,
  waitForMark,
} from '../support';

const PATH = 'v1/announcements';
const WAVES = 'sea_surface_wave_significant_height';

const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString();
const announce = (server, announcement_title: string, fields = {}) =>
  server.call(PATH, {
    announcement_title,
    announcement_text: '<p>Take <strong>care</strong>.</p>',
    expiration_time: inSeconds(3600),
    ...fields,
  });

const bell = (page: Page) => page.locator('header button[aria-label^=Notifications]');
const drawerOf = (page: Page) => page.getByRole('dialog', { name: 'Notifications' });
const expectBadge = (page: Page, count: number) => expect(bell(page)).toHaveText(`${count || ''}`);

// The worker's next test would see them.
test.afterEach(async ({ server }) => {
  for (const { announcement_id } of await server.call(`${PATH}/all`)) {
    await server.call(`${PATH}/${announcement_id}`, undefined, 'DELETE');
  }
});

test('a visitor reads and dismisses announcements, which come and go by themselves', async ({
  page,
  server,
}) => {
  const drawer = drawerOf(page);
  const rows = drawer.getByRole('listitem');

  await addPlatform(server, {}, [{ timestamp: minutesAgo(5), standard_name: WAVES, value: 1 }]);
  await announce(server, 'Last May', {
    begin_time: '2020-05-01T12:00:00Z',
    expiration_time: '2020-05-02T12:00:00Z',
  });
  await announce(server, 'For another brand', { nest_organization_id: 9 });
  await announce(server, '<b>Buoys</b> are back');
  await announce(server, 'Ice');

  await test.step('the anchor opens the drawer, once the map is drawn', async () => {
    await page.goto('/map#announcements');
    await waitForMark(page, 'tern:markers');
    await expect(rows).toContainText(['Ice', '<b>Buoys</b> are back']);
    await expect(drawer.getByRole('tab', { selected: true })).toHaveText('Announcements 2');
    await expectBadge(page, 2);
    await expectAccessible(page);

    const [drawn, asked] = await page.evaluate(() =>
      ['tern:markers', 'mfe-account'].map(
        (word) => performance.getEntries().find(({ name }) => name.includes(word))!.startTime,
      ),
    );
    expect(asked).toBeGreaterThanOrEqual(drawn);
  });

  await test.step('dismissed ones stay in See All', async () => {
    await drawer.getByRole('button', { name: 'Dismiss Ice' }).click();
    await expectBadge(page, 1);
    await drawer.getByRole('button', { name: 'Dismiss All' }).click();
    await expect(drawer).toContainText('No New Announcements');
    await drawer.getByRole('button', { name: 'See All' }).click();
    await expect(rows).toContainText(['Ice', 'Buoys', /Last May.*May 1st, 2020 \d\d:00[ap]m/]);
  });

  await test.step('a scheduled one waits for the drawer to close, then shows its modal', async () => {
    await announce(server, 'Gale', {
      begin_time: inSeconds(1.2),
      announcement_delay_s: 0,
      announcement_level: 'critical',
      link_url: '/legal',
      link_title: 'Read on',
    });
    await expectBadge(page, 1);
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Notifications');
    await page.keyboard.press('Escape');

    const modal = page.getByRole('dialog', { name: 'Gale' });
    await expect(modal).toContainText('Critical');
    await expect(modal.getByRole('link', { name: 'Read on' })).toHaveAttribute('href', '/legal');
    await expectAccessible(page);
    await modal.getByRole('button', { name: 'OK' }).click();
    await expectBadge(page, 0);
  });

  await test.step('dismissals outlast the page, and an expired one goes', async () => {
    const { announcement_id } = await announce(server, 'Brief');

    await page.goto('/legal');
    await expectBadge(page, 1);
    await server.call(`${PATH}/${announcement_id}`, { expiration_time: inSeconds(1.2) }, 'PATCH');
    await expectBadge(page, 0);
  });
});

test("the bell follows one user's alerts, and their dismissals on any device", async ({
  page,
  server,
}) => {
  const drawer = drawerOf(page);
  const account = await createAccount(server);
  const wave = (value: number, age: number) => [
    { timestamp: minutesAgo(age), standard_name: WAVES, value },
  ];
  const buoy = await addPlatform(server, {}, wave(0.2, 20));
  const news = await announce(server, 'News');

  for (const name of ['Kayak', 'Dinghy', 'Canoe']) {
    await account.call('v1/obs-alerts', {
      name,
      obs_dataset_id: buoy.obs_dataset_id,
      parameter_standard_name: WAVES,
      obs_threshold_alert_configuration: { max_threshold: 0.9144 },
    });
  }

  await test.step('after logging in from the drawer, a wave rings the bell', async () => {
    await page.goto('/legal#alerts');
    await drawer.getByRole('button', { name: 'Log in' }).click();
    await logIn(page, account);
    await expectBadge(page, 1);
    await buoy.push(wave(1, 1));
    await expect(bell(page)).toHaveAccessibleName('Notifications, 4 new');
  });

  await test.step('alerts are dismissed singly and together', async () => {
    await bell(page).click();
    await expect(drawer.getByRole('listitem')).toHaveCount(3);
    await expectAccessible(page);
    await drawer.getByRole('button', { name: 'Dismiss Kayak' }).click();
    await expect(drawer.getByRole('tab', { selected: true })).toHaveText('Alerts 2');
    await drawer.getByRole('button', { name: 'Dismiss All' }).click();
    await expect(drawer).toContainText('No New Alerts');
    await expectBadge(page, 1);
  });

  await test.step('an announcement dismissed in one place is dismissed in all', async () => {
    await announce(server, 'More news');
    await account.call(`${PATH}/${news.announcement_id}/acknowledge`, {});
    await drawer.getByRole('tab', { name: 'Alerts' }).press('ArrowRight');
    await expect(drawer.getByRole('listitem')).toHaveText([/^More news/]);
    await drawer.getByRole('button', { name: 'Dismiss All' }).click();
    await expect
      .poll(() => account.call(PATH))
      .toMatchObject([{ acknowledgements: [{}] }, { acknowledgements: [{}] }]);
  });

  await test.step('See All leads to the history', async () => {
    await drawer.getByRole('link', { name: 'See All' }).click();
    await expect(page).toHaveURL('/profile/alerts#announcements');
    await expect(page.getByRole('main').getByRole('listitem')).toContainText(['More news', 'News']);
    await expect(drawer).toBeHidden();

    await logOut(page);
    await expectBadge(page, 1);
  });
});
