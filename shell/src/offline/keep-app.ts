import type { Remotes } from '@tern/shared/contract';
import { isUnreachable } from '@tern/shared/runtime';
import { afterFirstView, hasMapDrawn } from '../integrations/first-view';
import { APP_CACHE, isHashed, isKeepable } from './app-cache';
import { fetchServedPage } from './served-page';
import { keepFiles, keepPage } from './fill-cache';

/** Keeping waits until no file has arrived for this long, or for this long after the map has drawn. */
const QUIET_MS = 1500;

let isForgotten = false;

/** Keeps the files that this tab uses, and a page to start them, for the service worker to answer with. */
export async function keepApp(productSlug: string, remotes: Remotes): Promise<void> {
  // Browsers offer service workers only on https and localhost.
  if (!('serviceWorker' in navigator)) return;

  const inUse = new Set<string>();
  const waiting = new Set<string>();
  let hasPage = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let work = Promise.resolve();

  async function keep(): Promise<void> {
    // The development server's files have no hash.
    const isBuilt = [...inUse].some(
      (url) => url.includes('/assets/') && isHashed(new URL(url).pathname),
    );
    if (isForgotten || !isBuilt || isUnreachable.get()) return;
    if (!hasPage && !(await navigator.serviceWorker.register('/service-worker.js'))) return;

    const cache = await caches.open(APP_CACHE);
    const added = [...waiting];

    await keepFiles(cache, added, inUse);
    added.forEach((url) => waiting.delete(url));
    if (!hasPage) await keepPage(cache, await fetchServedPage(remotes));
    hasPage = true;
  }

  function keepSoon(): void {
    if (timer && hasMapDrawn()) return;

    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      work = work.then(keep).catch((error) => console.warn('No offline copy was kept', error));
    }, QUIET_MS);
  }

  await afterFirstView(productSlug);
  isUnreachable.subscribe(() => (waiting.size > 0 || !hasPage) && keepSoon());
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      if (inUse.has(name) || !isKeepable(new URL(name), location.origin)) continue;

      inUse.add(name);
      waiting.add(name);
      keepSoon();
    }
  }).observe({ type: 'resource', buffered: true });
}

/** Deletes the kept files and the service worker. The next page load starts afresh. */
export async function forgetApp(): Promise<void> {
  isForgotten = true;
  if (!('serviceWorker' in navigator)) return;

  await Promise.allSettled([
    caches.delete(APP_CACHE),
    navigator.serviceWorker.getRegistration().then((found) => found?.unregister()),
  ]);
}
