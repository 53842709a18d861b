import { DAY_SECONDS, DEPTH_RAMP, HEADLINES, depthHeading, links } from '@tern/shared/domain';
import { espHeading, groupByDepth, isOrganism, type Reading } from '@tern/shared/scene';
import { PARAMETER_GROUPS } from '../../parameters';
import { markup, standIn, style, type Content, type Markup } from './html';
import { WIDE } from './frame';
import type { PlatformFacts } from './load-platform';
import { age, bearing, flag, swatch, value } from './reading-parts';
import type { Visit } from './visit';

/** More than any window shows at once. A long list would hold up the first of them. */
const MOST_READINGS = 48;

const LIST_STYLE = style(`
  .sections{gap:16px}
  .ruled{gap:12px}
  .ruled::after{content:"";flex:1;border-top:var(--rule)}
  .tiles,.rows{display:grid;gap:8px}
  .tiles{margin-bottom:4px;grid-template-columns:repeat(auto-fill,minmax(min(var(--tile),48%),1fr))}
  .tiles.lone{grid-template-columns:repeat(auto-fill,minmax(min(280px,100%),1fr))}
  .rows{flex:1;min-width:0;grid-template-columns:repeat(auto-fit,minmax(min(280px,100%),1fr))}
  .tile,.line{display:flex;background:#fff;border:var(--rule);border-radius:10px}
  .tile{flex-direction:column;padding:10px 12px 8px}
  .tile>.name{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 8px;padding-right:20px}
  .tile>.note{margin-top:4px;line-height:1.35}
  .tile>.foot{justify-content:flex-end;gap:2px;min-height:32px;margin-top:auto;line-height:16px}
  .line{align-items:center;gap:6px;padding:8px var(--pin) 8px 12px}
  .line>div:first-child{flex:1;min-width:min(76px,40%)}
  .line>.stack{flex:none;align-items:flex-end;gap:0;min-width:min(104px,44%)}
  .spark{flex:none;width:48px}
  @media (width<375px){.spark{display:none}}
  .line .caption{font-weight:600;line-height:1.25}
  .line .value{font-size:20px}
  .line small{font-size:12px}
  .depth{display:flex}
  .stop{position:relative;flex:none;min-width:72px;padding:10px 4px 0 20px;font-size:12px;font-weight:600;line-height:1.2}
  .stop b{display:block;font-size:14px;color:var(--ink)}
  .stop.word{min-width:84px}
  .stop.word b{font-size:12px}
  .stop::before,.stop::after{content:"";position:absolute;background:var(--line)}
  .stop::before{inset:-4px auto -4px 4px;width:2px}
  .stop::after{left:0;top:14px;width:10px;height:10px;border-radius:5px}
  .chips{display:flex;gap:6px;overflow:hidden}
  .chip{padding:0 13px 0 34px;border-radius:22px;font-size:13px}
  @media ${WIDE}{.chips{flex-wrap:wrap}.chip{height:32px}}`);

/** A row's name wraps to leave room for it. */
const SPARKLINE = markup`<i class="spark"></i>`;

function hasSparkline({ intervalSeconds }: Reading): boolean {
  return intervalSeconds !== null && intervalSeconds < DAY_SECONDS / 2;
}

/** The places of the category chips. */
export function chips(readings: readonly Reading[]): Content {
  const groups = PARAMETER_GROUPS.filter(
    ({ hidden, group_name }) =>
      !hidden && readings.some(({ configuration }) => configuration.group_name === group_name),
  );

  return (
    groups.length > 0 &&
    markup`<div class="chips">${groups.map(({ display_name }) => standIn('chip', display_name.en))}</div>`
  );
}

/** As the app's `ReadingList`: pinned readings, then tiles at the surface and rows down the water column. */
export function readingList(
  { units, clock, brand }: Visit,
  { platform, all }: PlatformFacts,
  readings: readonly Reading[],
  tileWidthPx: number,
): Markup {
  const linkTo = ({ parameter }: Reading): string =>
    links.parameter(platform.obs_dataset_id, parameter.parameter_id);
  const headingAt = (depth: number): string =>
    (platform.platform_type === 'esp_site' ? espHeading(all, depth) : undefined) ??
    depthHeading(depth, units.system);

  const tile = (reading: Reading): Markup => markup`<a class="tile" href="${linkTo(reading)}">
    <div class="name"><p class="label">${reading.name}</p>${flag(reading)}</div>
    <div class="row">${swatch(reading)}${value(reading)}</div>
    ${reading.note && markup`<p class="note caption muted">${reading.note}</p>`}
    <div class="foot stack fine">${bearing(reading)}${age(reading, clock)}</div></a>`;

  const line = (reading: Reading): Markup => markup`<a class="line" href="${linkTo(reading)}"><div>
    <p class="caption">${reading.parameter.standard_name === HEADLINES.water ? 'Water temp' : reading.name}</p>
    <p class="fine">${age(reading, clock)}</p></div>${flag(reading) ?? (hasSparkline(reading) && SPARKLINE)}
    <div class="stack"><div class="row">${swatch(reading)}${value(reading)}</div>${bearing(reading)}</div></a>`;

  function section(heading: string, chosen: Reading[], isAlwaysHeaded: boolean): Content {
    const groups = groupByDepth(chosen);
    const surface = groups.find(([depth]) => depth === 0)?.[1];
    const below = groups.filter(([depth]) => depth !== 0);
    const isLone = surface?.length === 1 && below.length > 0;

    const depths = below.map(([depth, atDepth], index) => {
      const [first, word] = headingAt(depth).split(' ');
      const color = DEPTH_RAMP[2 + Math.floor((index * 3) / below.length)];

      return markup`<div class="depth">
        <h3 class="stop muted${!word && ' word'}" style="--line:${color}"><b>${first}</b> ${word}</h3>
        <div class="rows">${atDepth.map(atDepth.some(({ note }) => note) ? tile : line)}</div></div>`;
    });

    return (
      chosen.length > 0 &&
      markup`<div class="stack">
        ${(surface || isAlwaysHeaded) && markup`<h3 class="row ruled eyebrow">${heading}</h3>`}
        ${surface && markup`<div class="tiles${isLone && ' lone'}">${surface.map(tile)}</div>`}
        ${depths}</div>`
    );
  }

  // Organisms have a list of their own, further down.
  const shown = readings.filter((reading) => !isOrganism(reading)).slice(0, MOST_READINGS);
  const pinPx = brand.switches.userPreferences ? 36 : 12;

  return markup`${LIST_STYLE}<div class="stack sections" style="--tile:${tileWidthPx}px;--pin:${pinPx}px">
    ${section(
      'PINNED',
      shown.filter(({ pinned }) => pinned),
      true,
    )}
    ${section(
      headingAt(0),
      shown.filter(({ pinned }) => !pinned),
      false,
    )}</div>`;
}
