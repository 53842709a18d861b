import type { Boot } from '@tern/shared/contract';
import { links, matchRoute } from '@tern/shared/domain';
import { escapeUTF8 as escape } from 'entities';
import type { FirstPaint } from './first-paint';
import type { PreviewPicture } from './preview-picture';

export interface Page {
  boot: Boot;
  pathname: string;
  /** The page's own address, when the site's public one is known. */
  url?: string;
  firstPaint: FirstPaint;
  picture?: PreviewPicture;
}

const DEMO_NOTE = 'Demo: simulated data. Not real conditions.';

function pictureTags({ url, width, height }: PreviewPicture, title: string): string[] {
  const alt = `A shared picture: ${title}`;
  const graph = { '': url, ':type': 'image/png', ':width': width, ':height': height, ':alt': alt };
  const card = { card: 'summary_large_image', title, image: url, 'image:alt': alt };

  return [
    ...Object.entries(graph).map(
      ([name, value]) => `<meta property="og:image${name}" content="${escape(String(value))}">`,
    ),
    ...Object.entries(card).map(
      ([name, value]) => `<meta name="twitter:${name}" content="${escape(value)}">`,
    ),
  ];
}

function head({ boot, pathname, url, firstPaint: { platform }, picture }: Page): string[] {
  const { brand, site, remotes } = boot;
  const title = platform ? `${platform.platform_name} · ${brand.name}` : brand.title;
  // A link's preview outlives any reading, so it holds none.
  const about = platform
    ? `Current readings and charts from ${platform.platform_name} (${platform.org_platform_id}).`
    : brand.description;
  const description = [site.mode === 'demo' && DEMO_NOTE, about].filter(Boolean).join(' ');
  const graph = { type: 'website', site_name: brand.name, title, description, ...(url && { url }) };

  const remoteName = matchRoute(pathname === '/' ? links.map() : pathname, brand.slug)?.remote;
  const remote = remoteName && remotes[remoteName];
  const scripts = remote ? [remote.entry, ...remote.preload] : [];

  return [
    `<title>${escape(title)}</title>`,
    `<meta name="description" content="${escape(description)}">`,
    `<meta name="theme-color" content="${brand.colors.ink}">`,
    ...Object.entries(graph).map(
      ([name, value]) => `<meta property="og:${name}" content="${escape(value)}">`,
    ),
    ...(picture ? pictureTags(picture, title) : []),
    `<link rel="icon" href="${links.brandFile(brand.icons.favicon)}">`,
    ...scripts.map((script) => `<link rel="preload" as="script" href="${escape(script)}">`),
    `<script type="application/json" id="tern-boot">${JSON.stringify(boot).replaceAll('<', '\\u003c')}</script>`,
  ];
}

export function fillHtml(template: string, page: Page): string {
  // One pass with a function, so that nothing in a name is read as a pattern or as a marker.
  return template.replace(/<!--(head|first-paint)-->/g, (_, marker) =>
    marker === 'head' ? head(page).join('\n') : page.firstPaint.html,
  );
}
