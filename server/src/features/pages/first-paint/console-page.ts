import { PHONE, WIDE } from './frame';
import { markup, style, type Content, type Markup } from './html';
import { NOTICE_STYLE } from './notices';
import { READING_STYLE } from './reading-parts';

// The app's page is always longer than the window, so this one has a scroll bar too.
const PAGE_STYLE = style(`
  main.stack{gap:12px;max-width:1600px;min-height:100%;padding:16px 16px 20px}
  h1{font-size:28px}
  nav{display:flex;flex-wrap:wrap}
  nav a{position:relative;margin-right:26px}
  nav a::after{content:"›"/"";position:absolute;left:100%;width:26px;text-align:center;color:var(--muted)}
  .button{padding:0 17px 0 41px}
  @media ${PHONE}{.button{width:44px;padding:0;overflow:hidden}}
  @media ${WIDE}{
    main.stack{margin-left:145px;padding:16px 44px 20px 32px;box-shadow:-1px 0 var(--divider)}
    h1{font-size:36px}
  }`);

export function breadcrumb(parent: string, to: string, current: string): Markup {
  return markup`<nav class="caption muted" aria-label="Breadcrumb">
    <a class="link" href="${to}">${parent}</a><span>${current}</span></nav>`;
}

/** The margins of the console's pages. */
export function consolePage(content: Content): Markup {
  return markup`${PAGE_STYLE}${READING_STYLE}${NOTICE_STYLE}<main class="stack">${content}</main>`;
}
