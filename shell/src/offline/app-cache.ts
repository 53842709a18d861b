// What the page, which fills the cache, and the service worker, which reads it, agree on.

export const APP_CACHE = 'tern-app';

/** The log-in page holds no readings and preloads no remote, so its HTML suits every path. */
export const PLAIN_PAGE = '/login';

/** Set on the kept page once the server is known to have a newer build. */
export const OUTDATED_HEADER = 'x-tern-outdated';

/** How long an answer is waited for, when there is a copy to show instead. */
export const PATIENCE_MS = 3000;

/** A built file, whose name changes with its content. */
export function isHashed(pathname: string): boolean {
  return /^\/(assets|remotes)\/.*\.[0-9a-f]{10}\.\w+$/.test(pathname);
}

/** Only the site's own files, which are the same for everyone. */
export function isKeepable(url: URL, origin: string): boolean {
  return (
    url.origin === origin &&
    url.search === '' &&
    (isHashed(url.pathname) || /^\/(basemap|brand|data)\//.test(url.pathname))
  );
}
