import { createHash } from 'node:crypto';
import type { App } from '../../infra/http';
import { CALLBACK_PATH } from './built-in/client';

/**
 * In a frame, it hands the provider's answer to oidc-client-ts. Otherwise it keeps the answer for
 * the shell's session/journey.ts, and goes back to the page on which the person started.
 */
const SCRIPT = `
if (parent !== window) {
  parent.postMessage({ source: 'oidc-client', url: location.href }, location.origin);
} else {
  let page = new URL('/', location);
  try {
    const journey = JSON.parse(sessionStorage.getItem('auth_journey'));
    const start = new URL(journey.returnTo, location);

    sessionStorage.setItem('auth_journey', JSON.stringify({ ...journey, answer: location.href }));
    if (start.origin === location.origin) page = start;
  } catch {}
  location.replace(page);
}`;

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Signing in</title><script>${SCRIPT}</script></html>`;
const SCRIPT_HASH = createHash('sha256').update(SCRIPT).digest('base64');

/** Where every provider sends the browser back to. */
export function addCallbackPage(auth: App): void {
  auth.get(CALLBACK_PATH, { config: { access: 'public' } }, (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .headers({
        'content-security-policy': `default-src 'none'; script-src 'sha256-${SCRIPT_HASH}'; frame-ancestors 'self'`,
        'referrer-policy': 'no-referrer',
      })
      .send(PAGE),
  );
}
