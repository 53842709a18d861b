import {
  connectivity,
  formatMomentAge,
  isSampledSite,
  links,
  momentIn,
  platformStatus,
} from '@tern/shared/domain';
import { identityLine, type Platform } from '@tern/shared/scene';
import { breadcrumb, consolePage } from './console-page';
import { PHONE, WIDE } from './frame';
import { markup, standIn, style, type Markup } from './html';
import { loadPlatform, loadWarnings, readingParts, type PlatformIds } from './load-platform';
import { ownerMessage, warningList } from './notices';
import { chips, readingList } from './reading-list';
import { statusBadge } from './reading-parts';
import { silence } from './silence';
import type { Picture, Visit } from './visit';

const PLATFORM_STYLE = style(`
  .identity{gap:4px}
  h1{margin-top:4px}
  h2{font-size:24px}
  .strip{display:flex;gap:8px}
  dl{display:flex;padding:10px 0}
  dl>div{padding:0 14px}
  dl>div+div{border-left:var(--rule)}
  dd{display:flex;flex-wrap:wrap;align-items:center;gap:0 6px;font-weight:700}
  .signal::before{content:"";display:inline-block;width:16px;height:16px;margin-right:6px;border-radius:8px;
    background:var(--well);vertical-align:-3px}
  dd .caption{font-weight:500}
  .actions{display:flex;flex-wrap:wrap;align-items:center;gap:12px 20px}
  .buttons{display:flex;flex-wrap:wrap;gap:8px}
  .buttons .button{padding:0 13px 0 37px}
  .stand-in.webcam{height:auto;padding-left:22px;background:none}
  .columns{display:grid;gap:20px;margin-top:4px;align-items:start}
  .columns>.stack{gap:20px}
  .latest{gap:12px}
  .latest>.row{flex-wrap:wrap;justify-content:space-between;gap:8px 16px}
  .side{display:none;height:400px}
  .samples{height:520px}
  @media ${PHONE}{
    h1.starred{min-height:32px;margin-right:56px}
    .strip{flex-direction:column}
    .sampled{flex-direction:row;align-items:center}
    .sampled dl{flex:1}
    .buttons{order:-1;width:100%}
    .buttons .button{flex:1;padding:0}
  }
  @media ${WIDE}{
    .strip{flex-wrap:wrap;align-items:center;justify-content:space-between;gap:12px}
    dl>div{padding:0 20px}
  }
  @media (min-width:1024px){.columns{grid-template-columns:minmax(0,1fr) 340px}.side{display:block}}`);

export function hasWebcam({ brand }: Visit, platform: Platform): boolean {
  return (
    brand.switches.webcam && Boolean(platform.obs_dataset_platform_assignment.platform.webcam_url)
  );
}

function statusCard({ clock }: Visit, platform: Platform): Markup {
  const { last_updated: last } = platform;
  const age = last !== null && formatMomentAge(momentIn(platform, last), clock.nowSeconds);
  const fact = (name: string, content: Markup | string): Markup =>
    markup`<div><dt class="eyebrow muted">${name}</dt><dd>${content}</dd></div>`;
  const connection = markup`<span class="signal">${connectivity(last, clock.nowSeconds)}</span>
    <span class="caption muted">${age ? `updated ${age}` : 'no observations yet'}</span>`;

  return markup`<dl class="card">${fact('Status', statusBadge(platformStatus(platform, clock)))}
    ${isSampledSite(platform.platform_type) ? fact('Last sample', age || 'None yet') : fact('Connection', connection)}</dl>`;
}

function actions(visit: Visit, platform: Platform): Markup {
  const { downloadData, favorites, userAlerts } = visit.brand.switches;

  return markup`<div class="actions">${hasWebcam(visit, platform) && standIn('webcam', 'View Webcam')}
    <div class="buttons">${[
      downloadData && standIn('button', 'Download Data'),
      favorites && standIn('button wide', 'Mark As Favorite'),
      userAlerts && standIn('button', 'Create an Alert'),
      standIn('button', 'Share'),
      standIn('button', 'Report an Issue'),
    ]}</div></div>`;
}

function identity({ brand }: Visit, platform: Platform): Markup {
  return markup`${PLATFORM_STYLE}<div class="stack identity">
    ${breadcrumb('Observing Platforms', links.console(), platform.platform_name)}
    <h1 class="${brand.switches.favorites && 'starred'}">${platform.platform_name}</h1>
    <p class="muted">${identityLine(platform)} · ${platform.organization_name}</p></div>`;
}

/** Its page opens on a chart of samples, which is left to the app. */
function samplingPicture(visit: Visit, platform: Platform): Picture {
  const content = markup`${identity(visit, platform)}
    <div class="strip sampled">${statusCard(visit, platform)}${standIn('button phone')}</div>
    <div class="columns"><div class="stack">${ownerMessage(platform)}<div class="card samples"></div></div></div>`;

  return { content: consolePage(content), until: ['samples'], hasSideMenu: true };
}

/** A platform's page, down to its readings. */
export async function platformPicture(
  visit: Visit,
  ids: PlatformIds,
): Promise<Picture | undefined> {
  const [facts, warnings] = await Promise.all([loadPlatform(visit, ids), loadWarnings(visit, ids)]);
  if (!facts) return undefined;
  if (facts.platform.platform_type === 'sampling_location')
    return samplingPicture(visit, facts.platform);

  const { platform, all, current } = facts;
  const content = markup`${identity(visit, platform)}
    <div class="strip">${statusCard(visit, platform)}${actions(visit, platform)}</div>
    <div class="columns"><div class="stack">
    <div class="stack">${ownerMessage(platform)}${warningList(visit, warnings)}</div>
    <section class="stack latest"><div class="row"><h2>Latest Observations</h2>${chips(all)}</div>
    ${current.length === 0 && markup`<div class="card">${silence(visit, facts)}</div>`}
    ${readingList(visit, facts, current, 200)}</section>
    </div><div class="card side"></div></div>`;

  return {
    content: consolePage(content),
    until: readingParts(warnings),
    hasSideMenu: true,
  };
}
