/** The paths that the service worker can answer for. */
export const keptPaths = (page) =>
  page.evaluate(async () => {
    if (!(await caches.has('tern-app'))) return [];

    const requests = await (await caches.open('tern-app')).keys();
    return requests.map(({ url }) => new URL(url).pathname);
  });
