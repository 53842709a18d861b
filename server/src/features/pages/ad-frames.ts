import { AD_SLOTS, type AdSlotName } from '@tern/shared/contract';
import { escapeUTF8 as escape } from 'entities';
import type { App } from '../../infra/http';
import type { Settings } from '../../infra/settings';

/**
 * An ad network runs other people's code from hosts that nobody can list. So it gets a document of
 * its own, whose sandbox keeps it from this site's pages, storage and sign-in.
 */
const POLICY =
  "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox; frame-ancestors 'self'";

/**
 * A slot is out of sight until it fills. Browsers pause a ResizeObserver in such a frame, and may
 * lay it out only after its last change, so it is also measured by the clock.
 */
const REPORT_HEIGHT = `
const report = () => parent.postMessage({ adHeightPx: document.body.offsetHeight }, '*');
new ResizeObserver(report).observe(document.body);
addEventListener('load', report);
setInterval(report, 500);`;

export interface AdFrame {
  slot: AdSlotName;
  html: string;
}

function frameHtml(loaderUrl: string, tag: string): string {
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>Advertisement</title>',
    '<base target="_blank">',
    '<style>html{overflow:hidden}body{display:grid;justify-items:center;margin:0;font:14px system-ui,sans-serif}img{max-width:100%}</style>',
    `<body><script>{${REPORT_HEIGHT}}</script>`,
    tag,
    `<script async src="${escape(loaderUrl)}"></script>`,
  ].join('');
}

/** The slots that the operator has set. Throws one line if the settings are half made. */
export function adFrames({ adLoaderUrl, adSideTag, adBannerTag }: Settings): AdFrame[] {
  const tags = { side: adSideTag, banner: adBannerTag };

  if (Boolean(adLoaderUrl) !== Boolean(adSideTag ?? adBannerTag)) {
    throw new Error('Ads need TERN_AD_LOADER_URL, with TERN_AD_SIDE_TAG or TERN_AD_BANNER_TAG.');
  }

  return AD_SLOTS.flatMap((slot) =>
    adLoaderUrl && tags[slot] ? [{ slot, html: frameHtml(adLoaderUrl, tags[slot]) }] : [],
  );
}

export function serveAdFrames(app: App, settings: Settings): void {
  for (const { slot, html } of adFrames(settings)) {
    app.get(
      `/ad-slots/${slot}`,
      { config: { access: 'public' }, schema: { hide: true } },
      (_request, reply) =>
        reply
          .type('text/html; charset=utf-8')
          .headers({ 'cache-control': 'no-cache', 'content-security-policy': POLICY })
          .send(html),
    );
  }
}
