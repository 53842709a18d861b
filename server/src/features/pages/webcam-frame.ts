import type { App } from '../../infra/http';

/** Owners' cameras are on hosts that nobody can list. Their pictures may load here, and no code. */
const POLICY = "default-src 'none'; img-src *; media-src *; frame-ancestors 'self'";

const HTML = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Webcam</title><body>';

/** An empty document, into which the webcam dialog draws. */
export function serveWebcamFrame(app: App): void {
  app.get(
    '/webcam/frame',
    { config: { access: 'public' }, schema: { hide: true } },
    (_request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .headers({
          'cache-control': 'no-cache',
          'content-security-policy': POLICY,
          'referrer-policy': 'no-referrer',
        })
        .send(HTML),
  );
}
