const LIMIT_MS = 90_000;
const REFUSALS =
  /Uh oh!|Unauthorized|This page needs an account|\w+ (was )?not found|could not be \w+|You cannot \w+/;

/** Runs in the page. Resolves once React has nothing left to draw, to whether anything still loads. */
async function isWaiting() {
  await new Promise(requestAnimationFrame);
  await window.scheduler.postTask(() => undefined, { priority: 'background' });

  return (
    !document.querySelector('main')?.innerText.trim() ||
    document.body.innerText.includes('Loading...') ||
    document.querySelector('[aria-busy="true"]') !== null
  );
}

/** A browser tab that moves through the site as its links do, and knows when a page is finished. */
export async function openTab(browser, screen, siteUrl) {
  const page = await browser.newPage({ ...screen, baseURL: siteUrl, reducedMotion: 'reduce' });
  const pending = new Set();
  const faults = [];
  let requestCount = 0;

  page.setDefaultTimeout(LIMIT_MS);
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('request', (request) => {
    requestCount++;
    if (!request.url().includes('/api/v1/live')) pending.add(request);
  });
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  page.on('response', (reply) => {
    if (reply.status() >= 500) faults.push(`${reply.url()} answered ${reply.status()}`);
  });

  async function settle() {
    const deadlineMs = Date.now() + LIMIT_MS;

    for (let calmRounds = 0; calmRounds < 2;) {
      const countBefore = requestCount;
      const isBusy = (await page.evaluate(isWaiting)) || pending.size > 0;

      if (Date.now() > deadlineMs) {
        throw new Error(`It never finished loading. ${[...pending].map((one) => one.url())}`);
      }
      calmRounds = isBusy || requestCount > countBefore ? 0 : calmRounds + 1;
      await page.waitForTimeout(40);
    }
  }

  /** Throws unless the page shows just what the stop expects. */
  async function verify({ path, says, redirects }) {
    const text = await page.getByRole('main', { includeHidden: true }).innerText();
    const refusal = REFUSALS.exec(text)?.[0];
    const alerts = await page.getByRole('alert').filter({ hasText: /\S/ }).allInnerTexts();
    const [asked, reached] = [path, page.url()].map((url) => new URL(url, siteUrl).pathname);

    if (refusal !== says) faults.push(refusal ? `It says "${refusal}".` : `It lacks "${says}".`);
    if (asked !== reached && !redirects) faults.push(`It led to ${reached}.`);
    faults.push(...alerts);
    if (faults.length > 0) throw new Error(faults.splice(0).join(' '));
  }

  async function visit(stop) {
    if (page.url() === 'about:blank') await page.goto(stop.path);
    else {
      await page.evaluate((path) => {
        history.pushState({ key: String(history.length + Math.random()) }, '', path);
        dispatchEvent(new PopStateEvent('popstate'));
      }, stop.path);
    }
    await settle();

    if (stop.holds) await page.locator(stop.holds).first().waitFor({ state: 'attached' });
    if (stop.presses) await page.getByRole('button', { name: stop.presses, exact: true }).click();
    if (stop.holds || stop.presses) await settle();
    await verify(stop);
  }

  /** Resolves to the account's token. */
  async function logIn(account) {
    await page.goto('/login?next=/privacy');
    await page.getByRole('group', { name: 'Demo accounts' }).getByText(account).click();
    await page.waitForURL('/privacy');
    pending.clear();
    return page.evaluate(() => JSON.parse(localStorage.getItem('auth_token')).access_token);
  }

  /** The addresses of the page's tabs, but for the one that is open. */
  const otherTabs = () =>
    page
      .locator('main nav:not([aria-label="Breadcrumb"]) a:not([aria-current])')
      .evaluateAll((tabs) => tabs.map(({ pathname, search, hash }) => pathname + search + hash));

  return { page, visit, logIn, otherTabs };
}
