import type { ParameterMessage } from '@tern/shared/contract';
import {
  formatDepth,
  formatMomentAge,
  isShownAsCurrent,
  isSurface,
  links,
} from '@tern/shared/domain';
import { canAlertOn, type Platform, type Reading } from '@tern/shared/scene';
import { breadcrumb, consolePage } from './console-page';
import { WIDE } from './frame';
import { markup, standIn, style, type Markup } from './html';
import { loadPlatform, type PlatformIds } from './load-platform';
import { ownerMessage, parameterNote } from './notices';
import { age, bearing, flag, swatch, value } from './reading-parts';
import { recentLine } from './recent-line';
import type { Picture, Visit } from './visit';

const CHART_STYLE = style(`
  .title,.latest{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 8px}
  .title{flex:1;min-width:0;gap:4px 28px}
  @media (width<1024px){.heading{flex-wrap:wrap;row-gap:4px}.title{display:contents}.title>h1{width:100%}.title>h1+*{flex:1 1 0;min-width:0}}
  .columns{display:grid;gap:16px}
  .chart{min-height:500px;padding:12px}
  .periods,.tools{max-width:280px}
  .tools{margin:8px 0 4px;max-width:240px;border-radius:22px}
  .side{display:none}
  @media ${WIDE}{.chart{min-height:720px;padding:16px 20px}.stand-in.tools{height:32px;margin-top:12px}}
  @media (min-width:1024px){.columns{grid-template-columns:minmax(0,1fr) 290px}.side{display:block}}`);

function latestValue({ clock, units }: Visit, platform: Platform, reading: Reading): Markup {
  const { depthMeters, timestamp } = reading;
  const place = isSurface(depthMeters) ? 'the surface' : formatDepth(depthMeters, units.system);

  if (!isShownAsCurrent(platform.platform_type, timestamp, clock)) {
    return markup`<p class="muted">No recent observations. The last was ${formatMomentAge(reading, clock.nowSeconds)}.</p>`;
  }

  return markup`<div class="latest">${swatch(reading)}${value(reading)}${bearing(reading)}${flag(reading)}
    <span class="small muted">${depthMeters !== null && `at ${place}, `}${age(reading, clock)}</span></div>`;
}

/** A parameter's page, with its latest reading. */
export async function chartPicture(
  visit: Visit,
  ids: PlatformIds,
  parameterId: number,
): Promise<Picture | undefined> {
  const facts = await loadPlatform(visit, ids);
  const reading = facts?.all.find(({ parameter }) => parameter.parameter_id === parameterId);
  if (!facts || !reading) return undefined;

  const { platform } = facts;
  const [line, notes] = await Promise.all([
    // A parameter in the address may ask for another period, or for a table.
    visit.query.size === 0 ? recentLine(visit, facts, reading) : undefined,
    visit.ask(`v1/parameters/${parameterId}/messages`),
  ]);
  const { userAlerts, socialSharing, downloadData } = visit.brand.switches;
  const content = markup`${CHART_STYLE}<div class="stack">
    ${breadcrumb(platform.platform_name, links.platform(platform.obs_dataset_id), reading.name)}
    <div class="row heading"><div class="title"><h1>${reading.name}</h1>${latestValue(visit, platform, reading)}</div>
    ${userAlerts && canAlertOn(reading) && standIn('button', 'Create an Alert')}
    ${socialSharing && standIn('button', 'Share')}${downloadData && standIn('button', 'Download')}</div></div>
    ${ownerMessage(platform)}${notes.json<ParameterMessage[]>().map(parameterNote)}${standIn('phone')}
    <div class="columns"><div class="card chart">${standIn('periods')}${standIn('tools')}${line}</div><div class="card side"></div></div>`;

  return {
    content: consolePage(content),
    until: line ? ['readings', 'chart'] : ['readings'],
    hasSideMenu: true,
  };
}
