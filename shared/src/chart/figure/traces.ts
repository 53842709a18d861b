import { fromCanonical } from '@tern/shared/domain';
import { unbrokenRuns, type SeriesPoint } from '@tern/shared/platform';
import type { Hole } from './holes';
import { marksAmong, type MarkName } from './marks';
import { clamp, fullLabel, type ChartSeries } from './model';
import { plainText } from './plain-text';

/** A Plotly scatter trace. `x` is in epoch seconds, and a null breaks the line. */
export interface Trace {
  meta: { role: 'line' | 'dots' | 'holes' | MarkName; parameterId?: number };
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

/** One series as its line, its dots and its marks. A mark beyond `range` stands at the edge. */
export function seriesTraces(
  series: ChartSeries,
  range: [number, number],
  showsPoints: boolean,
): Trace[] {
  const { color, unit, parameterId } = series;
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
  const isJoined = !series.sense && !series.isProfile;
  const isSparse = series.points.length <= FEW_READINGS;
  const lines = isJoined ? runs.filter((run) => run.length > 1) : [];
  const dots = runs
    .filter((run) => !isJoined || showsPoints || isSparse || run.length === 1)
    .flat();

  return [
    trace(
      'line',
      lines.flatMap((run, index) => (index === 0 ? run : [null, ...run])),
      {
        mode: 'lines',
        line: { color, width: series.points.length > MANY_READINGS ? 1.6 : 2 },
      },
    ),
    trace('dots', dots, { marker: { color, size: dots.length <= FEW_READINGS ? 7 : 4.5 } }),
    ...marksAmong(series.points).map(({ name, applies, symbol, size, fill, outline = color }) =>
      trace(name, series.points.filter(applies), {
        marker: { symbol, size, color: fill, line: { color: outline, width: 1.3 } },
      }),
    ),
  ].filter(({ x }) => x.length > 0);
}

/** Plotly's shapes cannot be hatched, so the holes are the outline of one filled trace. */
export function holeTraces(holes: readonly Hole[], [low, high]: [number, number]): Trace[] {
  if (holes.length === 0) return [];

  return [
    {
      type: 'scatter',
      meta: { role: 'holes' },
      x: holes.flatMap(({ start, end }) => [start, start, end, end, null]),
      y: holes.flatMap(() => [low, high, high, low, null]),
      mode: 'none',
      fill: 'toself',
      fillpattern: {
        shape: '/',
        size: 7,
        solidity: 0.2,
        fgcolor: HATCH.stroke,
        fgopacity: 1,
        bgcolor: HATCH.ground,
      },
    },
  ];
}
