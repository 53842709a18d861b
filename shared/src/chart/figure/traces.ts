import { DAY_SECONDS, fromCanonical } from '@tern/shared/domain';
import { unbrokenRuns, type SeriesPoint } from '@tern/shared/platform';
import { BEARING_STRIP_PX } from '@tern/shared/scene';
import { depthColor, showsDepth } from './depth-color';
import type { Hole } from './holes';
import { marksAmong, type MarkName } from './marks';
import {
  clamp,
  fullLabel,
  isScattered,
  measured,
  medianSpacing,
  plotHeight,
  plotWidth,
  type ChartSeries,
} from './model';
import type { Panel } from './panels';
import { plainText } from './plain-text';

/** A Plotly trace. `x` is in epoch seconds, and a null breaks the line. */
export interface Trace {
  meta: {
    role: 'line' | 'dots' | 'bars' | 'holes' | 'usual' | 'forecast' | 'earlier' | MarkName;
    parameterId?: number;
  };
  x: (number | null)[];
  y: (number | null)[];
  [attribute: string]: unknown;
}

export const HATCH = { stroke: '#C3C2B8', ground: '#F4F3EE' };

/** Among this few readings each one matters, and a bare line would hide where they are. */
const FEW_READINGS = 40;

/** Beyond this many, a full-width line blurs into a band. */
const MANY_READINGS = 400;

/** A limit of detection is no measurement, so the line stops on either side of it. */
function measuredRuns(series: ChartSeries): SeriesPoint[][] {
  const runs: SeriesPoint[][] = [];

  for (const run of unbrokenRuns(series)) {
    runs.push([]);
    for (const point of run) {
      if (point.qualifier) runs.push([]);
      else runs.at(-1)?.push(point);
    }
  }

  return runs.filter((run) => run.length > 0);
}

/** The bars of one instant stand side by side, and none is too thin to see. */
function barPlace(series: ChartSeries, { series: all, window, frame }: Panel): object {
  const peers = measured(all);
  const secondsPerPx = (window.end - window.start) / plotWidth(frame);
  const slot = clamp(0.8 * (medianSpacing(series) ?? Infinity), [0, 28 * secondsPerPx]);
  const width = Math.max(slot / peers.length, secondsPerPx);

  return { width, offset: width * (peers.indexOf(series) - peers.length / 2) };
}

/** A line must stand out from the earlier years behind it. */
function lineWidth({ points, usual }: ChartSeries): number {
  if (usual) return 2.6;

  return points.length > MANY_READINGS ? 1.6 : 2;
}

/** One series as its line or bars, its dots and its marks. A mark beyond the axis stands at the edge. */
export function seriesTraces(series: ChartSeries, panel: Panel): Trace[] {
  const { color, unit, parameterId, companion } = series;
  const { range } = panel.axis;
  const trace = (
    role: Trace['meta']['role'],
    points: (SeriesPoint | null)[],
    look: object,
  ): Trace => ({
    type: 'scatter',
    name: plainText(fullLabel(series)),
    meta: { role, parameterId },
    x: points.map((point) => point && point.timestamp),
    y: points.map((point) => point && clamp(fromCanonical(point.value, unit), range)),
    mode: 'markers',
    cliponaxis: false,
    ...look,
  });

  const runs = measuredRuns(series);
  const joined = (some: SeriesPoint[][]): (SeriesPoint | null)[] =>
    some.flatMap((run, index) => (index === 0 ? run : [null, ...run]));

  if (companion) {
    const line = companion === 'forecast' ? { width: 2, dash: '6px,4px' } : { width: 1.2 };
    const opacity = companion === 'forecast' ? 1 : 0.85;

    return [trace(companion, joined(runs), { mode: 'lines', opacity, line: { color, ...line } })];
  }

  const hasBars = panel.showsBars && !isScattered(series);
  const hasLine = !hasBars && !isScattered(series);
  const isSparse = hasLine && series.points.length <= FEW_READINGS;
  const dots = runs
    .filter(
      (run) =>
        isScattered(series) || panel.showsPoints || isSparse || (hasLine && run.length === 1),
    )
    .flat();

  return [
    trace('bars', hasBars ? runs.flat() : [], {
      type: 'bar',
      marker: { color },
      ...(hasBars && barPlace(series, panel)),
    }),
    trace('line', hasLine ? joined(runs.filter((run) => run.length > 1)) : [], {
      mode: 'lines',
      line: { color, width: lineWidth(series) },
    }),
    trace('dots', dots, {
      marker: {
        color: showsDepth(series, panel.series) ? dots.map(depthColor(series)) : color,
        size: dots.length <= FEW_READINGS ? 7 : 4.5,
      },
    }),
    ...marksAmong(series.points).map(({ name, applies, symbol, size, fill, outline = color }) =>
      trace(name, series.points.filter(applies), {
        marker: { symbol, size, color: fill, line: { color: outline, width: 1.3 } },
      }),
    ),
  ].filter(({ x }) => x.length > 0);
}

export const USUAL_FILL = '#E4ECEF';

/** The usual range as one outline for each run of days. */
export function usualTraces({ usual = [], unit, parameterId }: ChartSeries): Trace[] {
  const starts = usual.flatMap(({ timestamp }, index) =>
    timestamp - (usual[index - 1]?.timestamp ?? -Infinity) > DAY_SECONDS ? [index] : [],
  );

  return starts.map((start, index) => {
    const days = usual.slice(start, starts[index + 1]);
    const back = days.toReversed();

    return {
      type: 'scatter',
      meta: { role: 'usual', parameterId },
      x: [...days, ...back].map(({ timestamp }) => timestamp),
      y: [...days.map(({ high }) => high), ...back.map(({ low }) => low)].map((value) =>
        fromCanonical(value, unit),
      ),
      mode: 'none',
      fill: 'toself',
      fillcolor: USUAL_FILL,
    };
  });
}

/** Holes that together take more of the axis are hatched faintly, or they would drown the readings. */
const CROWDED_SHARE = 0.12;

/** A narrower hole would vanish if it were faint. */
const NARROW_SHARE = 0.03;

const FAINT_HATCH = { size: 12, solidity: 0.08, fgcolor: '#DAD9D0', bgcolor: '#FBFAF7' };
const FULL_HATCH = { size: 7, solidity: 0.2, fgcolor: HATCH.stroke, bgcolor: HATCH.ground };

/** Plotly's shapes cannot be hatched, so holes are the outline of a filled trace. It stops below the arrows. */
export function holeTraces({ holes, series, window, axis, frame }: Panel): Trace[] {
  const [low, top] = axis.range;
  const stripPx = series.some(({ bearings }) => bearings) ? BEARING_STRIP_PX : 0;
  const high = top - ((top - low) * stripPx) / plotHeight(frame);
  const shareOf = ({ start, end }: Hole): number => (end - start) / (window.end - window.start);
  const isCrowded = holes.reduce((sum, hole) => sum + shareOf(hole), 0) > CROWDED_SHARE;
  const isFaint = (hole: Hole): boolean => isCrowded && shareOf(hole) > NARROW_SHARE;

  return [
    { some: holes.filter(isFaint), hatch: FAINT_HATCH },
    { some: holes.filter((hole) => !isFaint(hole)), hatch: FULL_HATCH },
  ]
    .filter(({ some }) => some.length > 0)
    .map(({ some, hatch }) => ({
      type: 'scatter',
      meta: { role: 'holes' },
      x: some.flatMap(({ start, end }) => [start, start, end, end, null]),
      y: some.flatMap(() => [low, high, high, low, null]),
      mode: 'none',
      fill: 'toself',
      fillpattern: { shape: '/', fgopacity: 1, ...hatch },
    }));
}
