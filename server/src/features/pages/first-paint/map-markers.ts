import { STATUS_PRIORITY, links } from '@tern/shared/domain';
import {
  GROUP_ICON_PX,
  PILL_BORDER_COLOR,
  PILL_RULE_COLOR,
  PILL_SHADOW_COLOR,
  SELECTED_SCALE,
  STATUS_PX,
  STATUS_SHAPE_SIZE,
  clusterPins,
  describePin,
  overlaps,
  pillSize,
  readingLabel,
  unitLabel,
  type Cluster,
  type Pin,
} from '@tern/shared/scene';
import { markup, style, type Markup } from './html';
import { stepClass, type Sheet, type View } from './map-views';
import { statusShape } from './reading-parts';

/** Of one zoom step, nearest the middle first. It bounds the page for any fleet. */
const MOST_MARKERS = 160;

const large = (px: number): number => Math.ceil(px * SELECTED_SCALE);

export const MARKER_STYLE = style(`
  :where(.sheet a){display:none}
  .sheet a{position:absolute;translate:-50% -50%;align-items:center;justify-content:center;gap:.2em;
    height:26px;border:1px solid ${PILL_BORDER_COLOR};border-radius:20px;background:#fff;
    box-shadow:0 1px 3px ${PILL_SHADOW_COLOR};font-size:14px;line-height:1;white-space:nowrap}
  .sheet a::before{content:"";position:absolute;inset:-10px -5px}
  .sheet a svg{width:${STATUS_PX}px;height:${STATUS_PX}px}
  .sheet img{flex:none;width:${GROUP_ICON_PX}px;height:${GROUP_ICON_PX}px;margin-left:-3px;border-radius:50%}
  .sheet b{display:flex;align-items:center;gap:2px}
  .sheet i,.sheet small{font-size:.86em;font-weight:600}
  .sheet i{padding-top:1px}
  .sheet small{color:var(--muted)}
  .sheet b+small{margin-left:1px;padding-left:4px;border-left:1px solid ${PILL_RULE_COLOR}}
  .sheet .doubt{color:var(--suspectInk)}
  .sheet b svg{width:11px!important}
  .sheet [aria-current]{z-index:1;border-color:var(--ink);background:var(--ink);color:#fff;font-size:${14 * SELECTED_SCALE - 1}px;
    box-shadow:0 0 0 2px #fff,0 0 0 5px var(--accent),0 3px 10px 3px #10283A40}
  .sheet [aria-current] small{color:#fff}
  .sheet [aria-current] .doubt{color:var(--suspect)}
  .sheet [aria-current] img{width:${large(GROUP_ICON_PX)}px;height:${large(GROUP_ICON_PX)}px}
  .sheet [aria-current]>svg{width:${large(STATUS_PX)}px;height:${large(STATUS_PX)}px;padding:1px;border-radius:50%;background:#fff}`);

const GRID = `0 0 ${STATUS_SHAPE_SIZE} ${STATUS_SHAPE_SIZE}`;

const SYMBOLS = markup`<svg width="0" height="0" aria-hidden="true">
  ${STATUS_PRIORITY.map((status) => markup`<symbol id="${status}" viewBox="${GRID}">${statusShape(status)}</symbol>`)}
  <symbol id="old" viewBox="${GRID}"><path d="M1 7a6 6 0 1 0 12 0A6 6 0 1 0 1 7ZM7 3.5V7l2.5 1.5" fill="none" stroke="currentColor" stroke-width="1.6"/></symbol></svg>`;

function marker(
  { lead, others, isSelected }: Cluster,
  classes: string[],
  sheet: Sheet,
  apiUrl: string,
): Markup {
  const { reading, status, platform } = lead;
  const { width, height } = pillSize(lead, others.length, isSelected);
  const { x, y } = sheet.place(lead.x, lead.y);
  const unit = reading && unitLabel(reading);
  const label =
    reading &&
    markup`<b${(reading.isOld || reading.isUnconfirmed) && markup` class="doubt"`}>${readingLabel(reading)}
      ${unit && markup`<i>${unit}</i>`}${reading.isOld && markup`<svg><use href="#old"/></svg>`}</b>`;
  const icon =
    platform.marker_icon &&
    markup`<img src="${apiUrl}v1/marker-icons/${platform.marker_icon}" alt="" loading="lazy">`;

  // What changes from step to step comes last, so that the rest compresses to nearly nothing.
  return markup`<a href="${links.map({ platform: platform.org_platform_id })}"${isSelected && markup` aria-current="true"`}
    ${' '}aria-label="${describePin(lead)}" style="left:${Math.round(x)}%;top:${Math.round(y)}%;height:${height}px;width:${width}px"
    ${' '}class="${classes.join(' ')}">${icon}<svg class="${status}"><use href="#${status}"/></svg>${label}
    ${others.length > 0 && markup`<small>+${others.length}</small>`}</a>`;
}

/** The markers of every zoom step that a window may have. One that several steps share is sent once. */
export function drawMarkers(
  pins: readonly Pin[],
  selectedId: number | undefined,
  { views, sheet, apiUrl }: { views: readonly View[]; sheet: Sheet; apiUrl: string },
): Markup {
  const steps = views.flatMap((view) => view.steps);
  const markers = new Map<string, { cluster: Cluster; classes: string[] }>();

  for (const zoom of new Set(steps.map((step) => step.zoom))) {
    const areas = steps.filter((step) => step.zoom === zoom).map(({ seen }) => seen);
    const distanceOf = ({ lead }: Cluster): number =>
      Math.min(...areas.map(({ x, y }) => Math.hypot(lead.x - x, lead.y - y)));
    const clusters = clusterPins(pins, zoom, selectedId)
      .filter(({ lead: { x, y } }) =>
        areas.some((area) => overlaps(area, { x, y, width: 0, height: 0 })),
      )
      .sort((a, b) => distanceOf(a) - distanceOf(b))
      .slice(0, MOST_MARKERS);

    for (const cluster of clusters) {
      const key = `${cluster.lead.platform.obs_dataset_id}+${cluster.others.length}`;

      markers.set(key, {
        cluster,
        classes: [...(markers.get(key)?.classes ?? []), stepClass(zoom)],
      });
    }
  }

  const westToEast = [...markers.values()].sort((a, b) => a.cluster.lead.x - b.cluster.lead.x);

  return markup`${SYMBOLS}${westToEast.map(({ cluster, classes }) => marker(cluster, classes, sheet, apiUrl))}`;
}
