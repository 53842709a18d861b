/** The paths that the service worker can answer for. */
export const keptPaths = (page) =>
  page.evaluate(async () => {
    if (!(await caches.has('tern-app'))) return [];

    const requests = await (await caches.open('tern-app')).keys();
    return requests.map(({ url }) => new URL(url).pathname);
  });

/** Whether the service worker has taken over, and has a page to answer with. */
export const opensOffline = async (page) =>
  (await page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated')) &&
  (await keptPaths(page)).includes('/login');
