import { isServerPath } from '@tern/shared/domain';
import {
  APP_CACHE,
  OUTDATED_HEADER,
  PATIENCE_MS,
  PLAIN_PAGE,
  isHashed,
  isKeepable,
} from './app-cache';

/** Otherwise someone whose signal is always slow would never get the newer build. */
const OUTDATED_PATIENCE_MS = 30_000;

function findCopy(key: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName: APP_CACHE, ignoreVary: true }).catch(() => undefined);
}

async function copyFirst(request: Request): Promise<Response> {
  return (await findCopy(request.url)) ?? fetch(request);
}

async function networkFirst(request: Request, key: string): Promise<Response> {
  const asked = fetch(request);
  const answered = asked.then(
    (response) => (response.status < 500 ? response : undefined),
    () => undefined,
  );
  const copy = await findCopy(key);
  if (!copy) return asked;

  const waitMs = copy.headers.has(OUTDATED_HEADER) ? OUTDATED_PATIENCE_MS : PATIENCE_MS;
  const waited = new Promise<undefined>((resolve) => setTimeout(resolve, waitMs));

  return (await Promise.race([answered, waited])) ?? copy;
}

/** The service worker's answer. Undefined leaves the request to the browser. */
export function answer(request: Request, origin: string): Promise<Response> | undefined {
  const url = new URL(request.url);
  if (request.method !== 'GET' || url.origin !== origin) return undefined;

  if (request.mode === 'navigate') {
    const isPage = request.destination === 'document' && !isServerPath(url.pathname);

    return isPage ? networkFirst(request, PLAIN_PAGE) : undefined;
  }

  if (!isKeepable(url, origin)) return undefined;
  return isHashed(url.pathname) ? copyFirst(request) : networkFirst(request, request.url);
}
