import {
  accountMenu,
  addPlatform,
  createAccount,
  expect,
  expectAccessible,
  minutesAgo,
  signIn,
  startTern,
  test,
  waitForMark,
  type Server,
} from '../support';
import { startStandIn } from '../support/stand-in';

const ads = (page) => page.getByRole('complementary', { name: /Advertisement/ });
const wind = () => [{ timestamp: minutesAgo(5), standard_name: 'wind_speed', value: 5 }];

test('@desktop with nothing set, no page calls or frames another site, or has a dead link', async ({
  page,
  server,
}) => {
  // The first platform creates the site's own group, to which the donation page then points.
  await addPlatform(server);

  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));

  for (const [path, heading] of [
    ['/data-console', 'Observing Platforms'],
    ['/no/such/page', 'Uh oh!'],
    ['/support-tern', 'How to give'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await expect(page.locator('iframe, a:not([href^="/"], [href^="#"])')).toHaveCount(0);
  }

  await expect(page.getByRole('main')).toContainText(
    'Ask Site operator, the group that runs this site',
  );
  expect([...origins]).toEqual([server.url]);
  expect(await page.context().cookies()).toEqual([]);
});

test.describe('@desktop with every integration set', () => {
  const NETWORKS = ['Instagram', 'Facebook', 'YouTube', 'X', 'LinkedIn'];
  let outside: Awaited<ReturnType<typeof startStandIn>>;
  let tern: Server;

  test.beforeAll(async () => {
    outside = await startStandIn();
    const { url } = outside;
    const links = ['legal', 'privacy', 'contact', 'feedback', ...NETWORKS].map((name) => [
      `TERN_${name.toUpperCase()}_URL`,
      `${url}/${name}`,
    ]);

    tern = await startTern(['--empty'], {
      ...Object.fromEntries(links),
      TERN_DONATION_URL: `${url}/give`,
      TERN_AD_LOADER_URL: `${url}/ads.js`,
      TERN_AD_SIDE_TAG: '<div data-ad="Side ad"></div>',
      TERN_AD_BANNER_TAG: '<div data-ad="Banner ad"></div>',
      TERN_ANALYTICS_URL: `${url}/api/event`,
      TERN_ANALYTICS_DOMAIN: 'lakes.example.org',
      TERN_SENTRY_DSN: `${url.replace('//', '//key@')}/7`,
    });
  });
  test.beforeEach(() => outside.forgetCalls());
  test.afterAll(() => Promise.all([tern?.stop(), outside.stop()]));

  test("the donation form takes a gift, and the links are the operator's", async ({ page }) => {
    await page.goto(`${tern.url}/support-tern`);

    const form = page.getByTitle('Donate to Tern').contentFrame();
    await form.getByLabel('Amount').fill('25');
    await form.getByRole('button', { name: 'Give' }).click();
    await expect(form.getByText('Thank you')).toBeVisible();
    expect(outside.callsTo('/gift')).toMatchObject([{ body: 'amount=25' }]);
    await expect(ads(page)).toHaveCount(0);

    await page.getByRole('button', { name: 'About' }).click();
    for (const [name, path] of [
      ['Legal', 'legal'],
      ['Privacy Policy', 'privacy'],
      ['Send Feedback', 'feedback'],
      ['Contact Tern', 'contact'],
      ['Contact Us', 'contact'],
      ...NETWORKS.map((network) => [network, network]),
    ]) {
      await expect(page.getByRole('link', { name, exact: true })).toHaveAttribute(
        'href',
        `${outside.url}/${path}`,
      );
    }
    await expectAccessible(page);

    await page.goto(`${tern.url}/no/such/page`);
    await page.getByRole('link', { name: 'Send feedback to Tern' }).click();
    await expect(page.getByRole('heading', { name: 'Feedback form' })).toBeVisible();
  });

  test('a visitor sees two ads that cannot read the site, and no gap if they are blocked', async ({
    page,
  }) => {
    await page.goto(`${tern.url}/data-console`);

    await expect(ads(page)).toHaveCount(2);
    for (const [index, text] of ['Side ad, kept apart', 'Banner ad, kept apart'].entries()) {
      const frame = ads(page).nth(index).locator('iframe');

      await expect(frame.contentFrame().getByText(text)).toBeVisible();
      await expect(frame).toHaveAttribute('height', '90');
    }

    await page.route('**/ads.js', (route) => route.abort());
    await Promise.all([page.waitForEvent('requestfailed'), page.reload()]);
    await expect(page.locator('aside:has(iframe)')).toHaveCount(2);
    for (const slot of await page.locator('aside:has(iframe)').all()) {
      await expect(slot).toHaveCSS('height', '0px');
    }
  });

  test('someone who turns ads off never loads the network again', async ({ page }) => {
    const account = await createAccount(tern);

    await signIn(page, tern, account);
    await page.goto(`${tern.url}/data-console`);
    await expect(accountMenu(page)).toBeVisible();
    await expect(ads(page)).toHaveCount(2);

    await page.goto(`${tern.url}/profile/preferences`);
    await page.getByText('Show ads').click();
    await expect.poll(async () => (await account.call('v1/user')).display_ads).toBe(false);

    // As in another browser, where only the account knows.
    await page.evaluate(() => localStorage.removeItem('preferences'));
    const requested: string[] = [];
    page.on('request', (request) => requested.push(request.url()));

    await page.goto(`${tern.url}/data-console`);
    await expect(accountMenu(page)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Observing Platforms' })).toBeVisible();
    await expect(page.locator('iframe[src^="/ad-slots"]')).toHaveCount(0);
    expect(requested.filter((url) => /\/ad-slots\/|\/ads\.js/.test(url))).toEqual([]);
  });

  test('analytics counts pages and actions, with no query or cookie', async ({ page }) => {
    const buoy = await addPlatform(tern, { platform_name: 'Counted Buoy' }, wind());
    const events = () => outside.callsTo('/api/event').map(({ body }) => JSON.parse(body));
    const event = (name, path, props = {}) => ({
      name,
      domain: 'lakes.example.org',
      url: tern.url + path,
      props,
    });

    await page.context().addCookies([{ name: 'seen', value: 'before', url: outside.url }]);
    await page.goto(`${tern.url}/?coords=-87,43,8`);
    await waitForMark(page, 'tern:markers');
    await page.getByRole('button', { name: 'Counted Buoy' }).click();
    await expect.poll(events).toHaveLength(2);
    await page.getByRole('searchbox', { name: 'Search Tern by Keyword' }).fill('my street');
    await page.keyboard.press('Enter');

    await expect
      .poll(events)
      .toEqual([
        event('pageview', '/map'),
        event('marker', '/map', { platform: buoy.org_platform_id }),
        event('pageview', '/search'),
      ]);
    for (const { headers } of outside.callsTo('/api/event')) {
      expect([headers.cookie, headers.referer]).toEqual([undefined, undefined]);
    }
  });

  test('crashes, uncaught errors and lost remotes are reported, without personal data', async ({
    page,
    pageErrors,
  }) => {
    const reports = () =>
      outside.callsTo('/api/7/envelope/').map(({ body }) => JSON.parse(body.split('\n')[2]));
    const sources = () => reports().map(({ tags }) => tags.source);

    await page.route('**/api/v1/organizations', (route) => route.fulfill({ json: { not: 1 } }));
    await page.route('**/remotes/mfe-workspace/**', (route) => route.abort());
    await page.goto(`${tern.url}/data-console/groups?code=sesame`);
    await expect(page.getByText('It looks like an error has occurred!')).toBeVisible();
    await expect.poll(sources).toEqual(['crash']);

    await page.evaluate(() => {
      setTimeout(() => {
        throw new Error('No mail to someone@example.org with Bearer sesame');
      });
    });
    await expect.poll(sources).toEqual(['crash', 'uncaught']);
    expect(pageErrors.splice(0)).toHaveLength(1);

    await page.getByRole('link', { name: 'Workspace Beta' }).click();
    await expect.poll(sources).toEqual(['crash', 'uncaught', 'remote']);

    expect(reports()[1]).toMatchObject({
      exception: { values: [{ value: 'No mail to [address] with [token]' }] },
      request: { url: `${tern.url}/data-console/groups` },
    });
    expect(JSON.stringify(reports())).not.toMatch(/sesame|someone/);
  });
});
