import { APP_CACHE, PLAIN_PAGE } from './app-cache';

const LOOK_MS = 200;
const MOST_LOOKS = 50;

/** The tab that registered the worker keeps the page last, after its files. */
async function isFilled(): Promise<boolean> {
  for (let look = 0; look < MOST_LOOKS; look++) {
    if (await caches.match(PLAIN_PAGE, { cacheName: APP_CACHE, ignoreVary: true })) return true;
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
  return false;
}

/**
 * Chromium keeps the bytecode of a script that a worker stores while it installs. Otherwise the
 * second visit compiles everything again.
 */
export async function compileScripts(): Promise<void> {
  if (!(await isFilled())) return;

  const cache = await caches.open(APP_CACHE);

  for (const request of await cache.keys()) {
    const script = request.url.endsWith('.js') && (await cache.match(request));

    if (script) await cache.put(request, script);
  }
}
