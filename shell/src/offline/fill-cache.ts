import { OUTDATED_HEADER, PLAIN_PAGE, isHashed } from './app-cache';
import type { ServedPage } from './served-page';

/** More than all the files of one build. */
export const MOST_FILES = 300;

async function keepFile(cache: Cache, url: string): Promise<void> {
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept && isHashed(new URL(url).pathname)) return;

  // The page has just used it, so it comes from the browser's own cache and costs no signal.
  const response = await fetch(url, { cache: 'force-cache', priority: 'low' });
  const tag = response.headers.get('etag');
  // A static host answers for a missing file with the page.
  const isFile = response.ok && !response.headers.get('content-type')?.includes('text/html');

  if (isFile && (!tag || tag !== kept?.headers.get('etag'))) await cache.put(url, response);
}

/** Adds these files, and drops the oldest that are over the limit and not in use. */
export async function keepFiles(
  cache: Cache,
  added: readonly string[],
  inUse: ReadonlySet<string>,
): Promise<void> {
  await Promise.all(added.map((url) => keepFile(cache, url)));

  const all = await cache.keys();
  const spare = all.filter(({ url }) => !inUse.has(url) && new URL(url).pathname !== PLAIN_PAGE);

  for (const request of spare.slice(0, Math.max(0, all.length - MOST_FILES))) {
    await cache.delete(request);
  }
}

/** A newer build's page would name files that are not kept, so the old one stays, and is marked. */
export async function keepPage(cache: Cache, { response, isSameBuild }: ServedPage): Promise<void> {
  if (isSameBuild) return cache.put(PLAIN_PAGE, response);

  const kept = await cache.match(PLAIN_PAGE, { ignoreVary: true });
  if (!kept) return;

  const headers = new Headers(kept.headers);

  headers.set(OUTDATED_HEADER, 'true');
  await cache.put(PLAIN_PAGE, new Response(await kept.text(), { headers }));
}
