import type { Boot } from '@tern/shared/contract';
import { links, matchRoute } from '@tern/shared/domain';
import { escapeUTF8 as escape } from 'entities';
import type { PreviewPicture } from './preview-picture';
import type { Summary } from './summary';

export interface Page {
  boot: Boot;
  pathname: string;
  /** The page's own address, when the site's public one is known. */
  url?: string;
  summary?: Summary;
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

function head({ boot, pathname, url, summary, picture }: Page): string[] {
  const { brand, site, remotes } = boot;
  const title = summary ? `${summary.name} · ${brand.name}` : brand.title;
  const description = [site.mode === 'demo' && DEMO_NOTE, summary?.description ?? brand.description]
    .filter(Boolean)
    .join(' ');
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

function readings({ name, lines }: Summary): string {
  const items = lines.map((line) => `<li>${escape(line)}</li>`).join('');

  return `<h1>${escape(name)}</h1><ul style="padding:0;list-style:none;line-height:2">${items}</ul>`;
}

/** What shows until the scripts arrive, which on a weak signal takes seconds. */
function placeholder({ boot: { brand, site }, summary }: Page): string {
  const { paper, ink } = brand.colors;

  return [
    `<div style="position:fixed;inset:0;overflow:auto;background:${paper};color:${ink};font:16px system-ui,sans-serif">`,
    `<header style="display:flex;align-items:center;height:56px;padding:0 18px;background:${ink}">`,
    `<img src="${links.brandFile(brand.icons.logo)}" alt="${escape(brand.name)}" width="40" height="30"></header>`,
    '<main style="padding:16px 24px">',
    summary && site.mode === 'demo' ? `<p><b>${DEMO_NOTE}</b></p>` : '',
    summary ? readings(summary) : '',
    '<noscript>The map and the charts need JavaScript.</noscript></main></div>',
  ].join('');
}

export function fillHtml(template: string, page: Page): string {
  // One pass with a function, so that nothing in a name is read as a pattern or as a marker.
  return template.replace(/<!--(head|summary)-->/g, (_, marker) =>
    marker === 'head' ? head(page).join('\n') : placeholder(page),
  );
}
