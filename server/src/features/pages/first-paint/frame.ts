import type { Brand } from '@tern/shared/contract';
import { formatTime, links } from '@tern/shared/domain';
import { FIXED_COLORS, fontFaceRules, fontStacks } from '@tern/shared/scene';
import { markup, style, type Markup } from './html';
import type { Picture, Visit } from './visit';

export const PHONE = '(max-width:767px)';
export const WIDE = '(min-width:768px)';

/** Fonts and the page's own colour cannot be set from inside a shadow root. */
function pageStyle({ colors, fonts }: Brand): Markup {
  return style(`html{background:${colors.paper}}${fontFaceRules(fonts)}`);
}

/** It lies over the app's page, and under its top bar, menus and dialogs. */
function frameStyle({ brand: { colors, fonts, map }, site }: Visit): Markup {
  const stacks = fontStacks(fonts);
  const palette = Object.entries({ ...FIXED_COLORS, ...colors }).map(
    ([name, color]) => `--${name}:${color};`,
  );
  const statuses = Object.entries(map.markerColors).map(
    ([status, color]) => `svg.${status}{color:${color}}`,
  );

  return style(`
    :host{${palette.join('')}--top:${site.mode === 'demo' ? 84 : 56}px;--rule:1px solid var(--divider);
      position:fixed;inset:0;z-index:25;overflow:auto;background:var(--paper);color:var(--ink);
      font:500 15px/1.4 ${stacks.body};text-rendering:optimizeLegibility;
      -webkit-font-smoothing:antialiased;-webkit-text-size-adjust:100%}
    *{box-sizing:border-box;margin:0;padding:0;font:inherit}
    b{font-weight:700}
    a{color:inherit;text-decoration:none}
    svg{flex:none}
    ${statuses.join('')}
    h1,h2,.silence h3,header a{font-family:${stacks.heading};font-weight:600;line-height:1.15}
    h1,h2,p{overflow-wrap:anywhere}
    header{position:sticky;top:0;z-index:2}
    .bar{display:flex;align-items:center;height:56px;padding-left:48px;background:var(--ink);color:#fff}
    .bar a{display:flex;align-items:center;gap:8px}
    .bar img{object-fit:contain}
    .bar span{padding-top:4px;font-size:28px;line-height:1}
    .bar .long{font-size:17px;max-width:min-content}
    .bar .longest{font-size:17px;line-height:1.25;max-width:11em}
    .demo{display:grid;place-items:center;min-height:28px;padding:0 12px 0 34px;border-bottom:var(--rule);
      background:var(--suspectTint);font-size:13px}
    .row{display:flex;align-items:center;gap:8px}
    .stack{display:flex;flex-direction:column;gap:8px;min-width:0}
    .muted{color:var(--muted)}
    .link{color:var(--primary);font-weight:600;text-decoration:underline;text-underline-offset:3px}
    .eyebrow{font-size:12px;font-weight:700;letter-spacing:.06em;text-transform:uppercase}
    .fine{font-size:12px}
    .caption{font-size:13px}
    .small{font-size:14px}
    .label{font-size:14px;font-weight:600}
    .card{background:#fff;border:var(--rule);border-radius:14px}
    .stand-in{display:flex;flex:none;height:44px;border-radius:10px;background:var(--well);
      color:transparent;font-size:14px;font-weight:600;white-space:nowrap}
    .stand-in::before{content:attr(data-words)}
    noscript{position:fixed;inset:0 0 auto max(200px,50%);z-index:3;display:grid;place-items:center end;height:56px;
      padding-right:12px;color:#fff;font-size:12px;line-height:1.2;text-align:right}
    @media (scripting:enabled){noscript{display:none}}
    @media ${PHONE}{.wide{display:none!important}}
    @media ${WIDE}{
      .phone{display:none!important}
      .bar{padding-left:18px}
      .bar .long{font-size:24px;max-width:none}
      .stand-in{height:40px}
      :host([data-side-menu][aria-hidden]){clip-path:inset(0 0 0 145px)}
    }`);
}

function header({ brand: { name, icons }, site }: Visit): Markup {
  const size = name.length > 14 ? 'longest' : name.length > 8 && 'long';
  const demo = markup`<div class="demo" role="note"><p>
    <b>Demo: simulated data.</b> <span class="wide">The stations are invented.</span> Not real conditions.
    </p></div>`;

  return markup`<header><div class="bar"><a href="/">
    <img src="${links.brandFile(icons.logo)}" alt="" width="40" height="30"><span class="${size}">${name}</span>
    </a></div>${site.mode === 'demo' && demo}</header>`;
}

/**
 * The top bar and a picture of the page. The closed shadow root keeps the app's styles out, and
 * keeps its words from being found twice while both are in the document.
 */
export function frame(visit: Visit, picture: Picture | undefined): Markup {
  const madeAt = Math.floor(visit.clock.nowSeconds);
  const facts =
    picture &&
    markup` data-until="${picture.until.join(' ')}" data-made-at="${madeAt}"${picture.hasSideMenu && ' data-side-menu'}`;
  // Without scripts the picture stays, and its ages do not move on.
  const asOf = picture && `As of ${formatTime(madeAt, 'UTC')}. `;

  return markup`${pageStyle(visit.brand)}<div id="first-paint"${facts}><template shadowrootmode="closed">
    ${frameStyle(visit)}${header(visit)}${picture?.content}
    <noscript>${asOf}The rest of the site needs JavaScript.</noscript>
    </template></div>`;
}
