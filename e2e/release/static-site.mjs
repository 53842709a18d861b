import { join } from 'node:path';
import { atEnd, freePorts, tern } from '../production/programs.mjs';
import { opensOffline } from '../support/kept-files.mjs';
import { startTern } from '../support/servers.mjs';
import { AFTER, BEFORE, REMOTE } from './changed-remote.mjs';
import { release } from './releases.mjs';
import { startStaticHost } from './static-host.mjs';
import {
  expect,
  expectHeadline,
  expectSupportPage,
  goWithin,
  openTab,
  openWaitingTab,
} from './tabs.mjs';

/** Two names under it are one site with two origins, and browsers trust them as they do https. */
export const DOMAIN = 'tern.localhost';

const ACCOUNT = { email: 'static@example.org', password: 'Lake-effect' };

export async function startStaticSite(scratch) {
  const [pagesPort, apiPort] = await freePorts(2);
  const pages = `http://www.${DOMAIN}:${pagesPort}`;
  const api = `http://api.${DOMAIN}:${apiPort}`;
  const folder = join(scratch, 'static');

  const server = await startTern(['--empty', '--port', String(apiPort)], {
    TERN_PUBLIC_URL: pages,
    TERN_API_URL: api,
  });
  atEnd(server.stop);

  const exportSite = () => tern(['export-site', folder, '--data', server.dataDir]);
  await exportSite();
  await startStaticHost(scratch, folder, pagesPort);

  return { server, pages, api, exportSite };
}

const waitForMark = (page, name) =>
  page.waitForFunction((mark) => performance.getEntriesByName(mark).length > 0, name);

async function checkReadings(tab, server) {
  const { obs_dataset_id: id } = await server.call('v1/platforms', {
    org_platform_id: 'pier',
    platform_name: 'Static Pier',
    platform_type: 'moored_buoy',
    latitude: 43,
    longitude: -87,
  });
  const push = (minutesAgo, value) => {
    const timestamp = Math.floor(Date.now() / 1000) - minutesAgo * 60;
    const observations = [{ timestamp, standard_name: 'wind_speed', value, unit: 'kt' }];

    return server.call(`v1/obs-datasets/${id}/obs`, { observations });
  };

  await push(10, 12);
  await goWithin(tab, '/map');
  await waitForMark(tab.page, 'tern:markers');

  await tab.page.goto(new URL(`/data-console/${id}`, tab.page.url()).href);
  const tile = tab.page.getByRole('link', { name: /Wind speed/ }).first();
  await expect(tile).toContainText('12');

  // The event stream brings this one.
  await push(0, 17);
  await expect(tile).toContainText('17');

  await tile.click();
  await waitForMark(tab.page, 'tern:chart');
}

async function checkSignIn({ page }, server) {
  const banner = page.getByRole('banner');
  const drawer = page.getByRole('dialog', { name: 'Log in' });
  const logIn = banner.getByRole('button', { name: 'Log in', exact: true });
  const menu = banner.getByRole('button', { name: /^Welcome/ });
  const heldToken = () => page.evaluate(() => JSON.parse(localStorage.auth_token).access_token);

  await server.call('v1/accounts', ACCOUNT);
  await logIn.click();
  await drawer.getByLabel('Username or Email').fill(ACCOUNT.email);
  await drawer.getByLabel('Password', { exact: true }).fill(ACCOUNT.password);
  await drawer.getByRole('button', { name: 'Log in' }).click();
  await expect(menu).toBeVisible();

  // A token that is due renews in a frame, with the API's cookie.
  const first = await heldToken();
  await page.evaluate(() => {
    const token = JSON.parse(localStorage.auth_token);
    localStorage.auth_token = JSON.stringify({ ...token, renew_at: 0 });
  });
  await page.goto(new URL('/profile/preferences', page.url()).href);
  await expect(menu).toBeVisible();
  await expect.poll(heldToken).not.toBe(first);

  await menu.click();
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(logIn).toBeVisible();
  await expect.poll(() => page.context().cookies()).toEqual([]);
}

async function checkOffline({ page }) {
  await expect.poll(() => opensOffline(page)).toBe(true);
  await page.context().setOffline(true);
  await page.goto(new URL('/no/such/page', page.url()).href);
  await expectHeadline({ page }, 'Uh oh!');
}

export async function checkStaticHost(browser, { server, pages, api }) {
  const tab = await openWaitingTab(browser, pages);
  const policy = tab.page.locator('meta[http-equiv="Content-Security-Policy"]');

  await expect(policy).toHaveAttribute('content', /script-src 'self';/);
  await checkReadings(tab, server);
  await checkSignIn(tab, server);

  const asked = tab.requests.filter((url) => url.startsWith(api));
  expect(new Set(asked.map((url) => url.split('/')[3]))).toEqual(new Set(['api', 'auth']));
  await checkOffline(tab);
  await tab.close();
}

export async function checkStaticRelease(browser, { server, pages, exportSite }, dist) {
  const openedBefore = await openWaitingTab(browser, pages);

  await release(server, REMOTE, dist);
  await exportSite();
  await expectSupportPage(openedBefore, BEFORE);

  const tab = await openTab(browser, `${pages}/support-tern`);
  await expectHeadline(tab, AFTER);
  await tab.close();
}
