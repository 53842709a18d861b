import type { ObservationSeries } from '@tern/shared/contract';
import {
  DAY_SECONDS,
  FLAG,
  HEADLINES,
  fromCanonical,
  isSampledSite,
  toIsoTime,
} from '@tern/shared/domain';
import {
  columnSensors,
  directionOf,
  fitValueAxis,
  BEARING_STRIP_PX,
  type Reading,
} from '@tern/shared/scene';
import { PHONE } from './frame';
import { markup, style, type Markup } from './html';
import type { PlatformFacts } from './load-platform';
import type { Visit } from './visit';

// The chart opens on this period, and these are the measures of its panel.
const DAYS = 7;
const MARGINS_PX = { top: 24, bottom: 28, right: 20 };
const COLUMN_MARGINS_PX = { left: 48, right: 78 };
const [SHORT_PX, TALL_PX] = [310, 520];

const MAX_POINTS = 400;
const STEPS = 1000;

const LINE_STYLE = style(`
  figure{position:relative;margin:calc(${MARGINS_PX.top + 4}px + var(--strip)) var(--right) ${MARGINS_PX.bottom}px var(--left);
    height:calc(var(--height) - var(--strip) - ${MARGINS_PX.top + MARGINS_PX.bottom}px);border-bottom:1px solid var(--border)}
  figure svg{position:absolute;width:100%;height:100%;overflow:visible}
  figure path{fill:none;stroke-width:1.5;stroke-linejoin:round;stroke-linecap:round;vector-effect:non-scaling-stroke}
  figure div{position:absolute;width:100%;border-top:1px solid var(--well)}
  figure span{position:absolute;right:calc(100% + 7px);top:-9px;white-space:nowrap}
  figcaption{position:absolute;top:calc(100% + 6px);width:100%;text-align:center}
  @media ${PHONE}{figure{--right:${MARGINS_PX.right}px!important;--height:${SHORT_PX}px!important}}`);

interface Point {
  timestamp: number;
  value: number;
}

/** Unbroken runs of readings that need no mark. The chart shows the doubtful ones, with theirs. */
function runsOf(
  { timestamps, parameter_obs, gaps }: ObservationSeries,
  reading: Reading,
): Point[][] {
  const id = reading.parameter.parameter_id;
  const resumptions = new Set(gaps[id]?.map(([, after]) => after));
  const runs: Point[][] = [[]];

  timestamps.forEach((timestamp, at) => {
    const value = parameter_obs.values[id]?.[at] ?? null;
    const flag = parameter_obs.qartod?.[id]?.[at];
    const isPlain =
      flag !== FLAG.fail && flag !== FLAG.suspect && !parameter_obs.qualifiers?.[id]?.[at];

    if (value === null) return;
    if (!isPlain || resumptions.has(timestamp)) runs.push([]);
    if (isPlain) runs.at(-1)?.push({ timestamp, value: fromCanonical(value, reading.unit) });
  });

  return runs.filter((run) => run.length > 0);
}

/** The line that the chart opens on. Directions, profiles and samples are no line, and get none. */
export async function recentLine(
  { ask, brand, clock }: Visit,
  { platform, all }: PlatformFacts,
  reading: Reading,
): Promise<Markup | undefined> {
  const { parameter, configuration, unit } = reading;
  if (configuration.sense || parameter.profiling || isSampledSite(platform.platform_type))
    return undefined;

  const start = Math.floor(clock.nowSeconds) - DAYS * DAY_SECONDS;
  const reply = await ask('v2/obs', {
    obsDatasetId: platform.obs_dataset_id,
    parameterIds: parameter.parameter_id,
    startDate: toIsoTime(start),
    maxPoints: MAX_POINTS,
    includeQartod: true,
  });
  const runs = reply.json<ObservationSeries[]>().flatMap((series) => runsOf(series, reading));
  const values = runs.flat().map(({ value }) => value);
  if (values.length < 2) return undefined;

  const hasColumn = columnSensors(all, parameter.standard_name).length > 0;
  const direction = directionOf(reading, all);
  const hasRose = direction?.parameter.standard_name === HEADLINES.wind_direction;
  const heightPx = hasColumn || hasRose ? SHORT_PX : TALL_PX;
  const { range, ticks } = fitValueAxis(Math.min(...values), Math.max(...values), SHORT_PX, unit);
  const [low, high] = range;
  const leftPx = Math.round(12 + 6.8 * Math.max(...ticks.map(({ text }) => text.length)));
  const margins = hasColumn ? COLUMN_MARGINS_PX : { left: 0, right: MARGINS_PX.right };

  const down = (value: number): number => Math.round(((high - value) / (high - low)) * STEPS);
  const across = (timestamp: number): number =>
    Math.round(((timestamp - start) / (DAYS * DAY_SECONDS)) * STEPS);
  const path = runs.map(
    (run) =>
      `M${run.map(({ timestamp, value }) => `${across(timestamp)} ${down(value)}`).join(' ')}h0`,
  );

  return markup`${LINE_STYLE}<figure class="fine muted" style="--left:${Math.max(leftPx, margins.left)}px;--right:${margins.right}px;--height:${heightPx}px;--strip:${direction ? BEARING_STRIP_PX : 0}px">
    ${ticks.map(({ at, text }) => markup`<div style="top:${(100 * down(at)) / STEPS}%" aria-hidden="true"><span>${text}</span></div>`)}
    <svg viewBox="0 0 ${STEPS} ${STEPS}" preserveAspectRatio="none" aria-hidden="true">
    <path stroke="${brand.map.parameterColors[0]}" d="${path}"/></svg>
    <figcaption>The last ${DAYS} days</figcaption></figure>`;
}
