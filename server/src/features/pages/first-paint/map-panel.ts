import {
  formatDepth,
  links,
  platformStatus,
  platformTypeLabel,
  waterName,
} from '@tern/shared/domain';
import {
  COLLAPSED_SHEET_PX,
  DRAWER_WIDTH_PX,
  isDeep,
  sheetTitleSize,
  silenceMessage,
  summaryName,
  summaryOf,
  sunkenWater,
  withoutRepeatedDirections,
  type Reading,
  type WarningState,
} from '@tern/shared/scene';
import { markup, standIn, style, type Content, type Markup } from './html';
import type { PlatformFacts } from './load-platform';
import { NOTICE_STYLE, warningList, warningStyle } from './notices';
import { hasWebcam } from './platform-picture';
import { chips, readingList } from './reading-list';
import { READING_STYLE, age, bearing, flag, statusBadge, swatch, value } from './reading-parts';
import { silence } from './silence';
import type { Visit } from './visit';

const PANEL_STYLE = style(`
  .panel{position:fixed;left:0;bottom:0;z-index:1;display:flex;flex-direction:column;overflow:clip;background:#fff}
  .panel.phone{width:100%;height:${COLLAPSED_SHEET_PX}px;border-radius:20px 20px 0 0;
    box-shadow:0 -1px 2px #10283A24,0 -6px 20px #10283A1A}
  .handle{flex:none;height:21px;padding-top:3px;text-align:center}
  .handle.told{height:30px;margin-bottom:6px;padding:10px 16px 0 36px;background:var(--well)}
  .handle,.facts{overflow:hidden;white-space:nowrap;text-overflow:ellipsis}
  .heading{padding:0 16px 6px}
  .heading h2{padding-top:2px}
  .phone h2{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden}
  .phone .facts{display:flex;gap:4px}
  .phone .heading a{display:grid;align-items:center;min-height:28px;margin-right:var(--buttons)}
  .summary{flex:1;display:grid;grid-auto-flow:column;grid-template-rows:repeat(4,auto);align-content:center;
    gap:0 6px;padding:0 4px 8px 16px}
  .summary li{display:grid;grid-row:span 4;grid-template:subgrid/minmax(0,1fr);min-width:0}
  .summary li+li{padding-left:6px;border-left:var(--rule)}
  .summary .row{flex-wrap:wrap;align-content:start;gap:0 4px;line-height:1.25}
  .summary .bearing svg{margin:0 -2px}
  @media(max-width:389px){.summary .bearing svg{display:none}}
  .silent{flex:1;align-content:center;padding:0 112px 24px 16px}
  .panel.wide{top:var(--top);width:${DRAWER_WIDTH_PX}px;padding-top:8px;box-shadow:0 1px 2px #10283A24,0 6px 20px #10283A1A}
  .wide .facts{display:flex;align-items:center;min-height:36px}
  .wide h2{min-height:36px;padding-right:36px;font-size:28px}
  .about{flex:none;gap:12px;padding:0 16px 12px;border-bottom:var(--rule)}
  .about>.row{flex-wrap:wrap;gap:6px 16px}
  .stand-in.webcam{height:auto;padding-left:22px;background:none}
  .notice.owners{padding-block:8px;background:var(--tint)}
  .water .value{font-size:20px}
  .water small{font-size:12px}
  .water .age{margin-left:auto}
  .body{flex:1;gap:12px;padding:12px 16px;overflow-y:auto;background:var(--paper)}`);

function handle({
  warnings: [worst, ...others],
  gap,
  isChecking,
  isSimulated,
}: WarningState): Markup {
  if (worst) {
    return markup`<p class="handle told caption" style="${warningStyle(worst)}"><b>${worst.event}
      ${others.length > 0 && ` and ${others.length} more`}${isSimulated && ' (simulated)'}</b></p>`;
  }

  return gap
    ? markup`<p class="handle told caption">Weather warnings cannot be checked</p>`
    : markup`<p class="handle fine muted">${isChecking && 'Checking for weather warnings...'}</p>`;
}

function sheet(visit: Visit, { platform, current }: PlatformFacts, warnings: WarningState): Markup {
  const { org_platform_id, platform_name, platform_type, obs_dataset_id } = platform;
  const status = platformStatus(platform, visit.clock);
  const items = summaryOf(current).map(
    (reading) => markup`<li><p class="row"><span class="label">${summaryName(reading)}</span>
      ${isDeep(reading) && markup`<b class="fine">at ${formatDepth(reading.depthMeters, visit.units.system)}</b>`}
      ${bearing(reading)}</p>${value(reading)}<p class="fine">${age(reading, visit.clock)}</p>
      <p class="row">${flag(reading)}</p></li>`,
  );

  return markup`<section class="panel phone" aria-label="Platform details">${handle(warnings)}
    <div class="heading" style="--buttons:${visit.brand.switches.favorites ? 124 : 80}px">
    <p class="facts eyebrow">${statusBadge(status)}<span class="muted">· ${org_platform_id}${status !== 'sampling' && ` · ${platformTypeLabel(platform_type)}`}</span></p>
    <a href="${links.platform(obs_dataset_id)}"><h2 style="font-size:${sheetTitleSize(platform_name)}">${platform_name}</h2></a></div>
    ${items.length > 0 ? markup`<ul class="summary">${items}</ul>` : markup`<p class="silent muted">${current.length > 0 ? 'It has no readings to sum up.' : silenceMessage(platform.platform_event)}</p>`}</section>`;
}

function waterLine({ units, clock }: Visit, readings: readonly Reading[]): Content {
  const water = sunkenWater(readings);

  return (
    water &&
    markup`<p class="water row fine">${swatch(water)}
      <span class="label">Water at ${formatDepth(water.depthMeters, units.system)}</span>
      ${value(water)}${flag(water)}${age(water, clock)}</p>`
  );
}

function drawer(visit: Visit, facts: PlatformFacts, warnings: WarningState): Markup {
  const { platform, current } = facts;
  const shown = withoutRepeatedDirections(current);
  const status = platformStatus(platform, visit.clock);
  const identity = [
    platform.org_platform_id,
    ...(status === 'sampling' ? [] : [platformTypeLabel(platform.platform_type)]),
    waterName(platform.body_of_water),
  ];

  const note =
    platform.obs_dataset_message &&
    markup`<div class="notice owners" role="note"><p class="caption"><b>From ${platform.organization_name}</b></p>
      <p class="small">${platform.obs_dataset_message.message}</p></div>`;

  return markup`<section class="panel wide" aria-label="Platform details"><div class="heading">
    <p class="facts eyebrow muted">${identity.join(' · ')}</p>
    <h2><a href="${links.platform(platform.obs_dataset_id)}">${platform.platform_name}</a></h2></div>
    <div class="about stack"><p class="row label">${statusBadge(status)}
    <a class="link" href="${links.group(platform.organization_id)}">${platform.organization_name}</a>
    ${hasWebcam(visit, platform) && standIn('webcam', 'View Webcam')}</p>${chips(current)}</div>
    <div class="body stack">${warningList(visit, warnings)}${note}${current.length === 0 && silence(visit, facts)}
    ${waterLine(visit, shown)}${readingList(visit, facts, shown, 160)}</div></section>`;
}

/** The open platform: a sheet on a phone, and a drawer in a wider window. */
export function mapPanel(visit: Visit, facts: PlatformFacts, warnings: WarningState): Markup {
  return markup`${PANEL_STYLE}${READING_STYLE}${NOTICE_STYLE}${sheet(visit, facts, warnings)}${drawer(visit, facts, warnings)}`;
}
