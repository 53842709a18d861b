import { formatDepth } from '@tern/shared/domain';
import { DOT_RAMP, depthExtent, showsDepth } from '../figure/depth-color';
import { shorten } from '../figure/labels';
import { marksAmong } from '../figure/marks';
import { fullLabel, splitIntoPanels, type ChartSeries } from '../figure/model';
import { findHoles } from '../figure/holes';
import { HATCH, USUAL_FILL } from '../figure/traces';
import type { ShownChart } from './shown-chart';
import { element, text } from './svg';

type Entry = [symbol: string, label: string];

const ROW_PX = 24;
const CHARACTER_PX = 7.6;
const SHAPES: Record<string, string> = {
  diamond: 'M9 -6l6 6l-6 6l-6 -6z',
  'triangle-up': 'M9 -6l7 12h-14z',
  'triangle-down': 'M9 6l7 -12h-14z',
};

function square(fill: string): string {
  return element('rect', { x: 2, y: -7, width: 14, height: 14, fill });
}

function seriesEntries(series: ChartSeries, panel: ChartSeries[], { system }: ShownChart): Entry[] {
  if (showsDepth(series, panel)) {
    return depthExtent(series).map((depth, index) => [
      element('circle', { cx: 9, r: 5, fill: DOT_RAMP.at(-index) ?? series.color }),
      `${shorten(series.label, 40)}, ${formatDepth(depth, system)}`,
    ]);
  }

  const line = element('path', {
    d: 'M0 0h18',
    stroke: series.color,
    'stroke-width': series.companion === 'earlier' ? 1.5 : 3,
    'stroke-dasharray': series.companion === 'forecast' ? '5 3' : 'none',
  });
  return [[line, shorten(fullLabel(series), 70)]];
}

function entriesOf(chart: ShownChart): Entry[] {
  const { model } = chart;
  const panels = splitIntoPanels(model.series);
  const hatch = element('path', { d: 'M2 0l7 -7M2 7l14 -14M9 7l7 -7', stroke: HATCH.stroke });

  const entries = [
    ...panels.flatMap((panel) => panel.flatMap((one) => seriesEntries(one, panel, chart))),
    ...marksAmong(model.series.flatMap(({ points }) => points)).map(
      ({ symbol, fill, outline = chart.brand.colors.ink, label }): Entry => [
        element('path', { d: SHAPES[symbol] ?? '', fill, stroke: outline }),
        label,
      ],
    ),
  ];

  if (model.series.some(({ usual }) => usual?.length)) {
    entries.push([square(USUAL_FILL), 'Usual range']);
  }
  if (panels.some((series) => findHoles({ ...model, series }).length > 0)) {
    entries.push([square(HATCH.ground) + hatch, 'No data']);
  }

  return entries;
}

/** The series and symbols of a chart, in rows that fit a width. */
export function drawLegend(chart: ShownChart, width: number): { markup: string; height: number } {
  let x = 0;
  let y = ROW_PX / 2;

  const items = entriesOf(chart).map(([symbol, label]) => {
    const length = 40 + label.length * CHARACTER_PX;

    if (x > 0 && x + length > width) [x, y] = [0, y + ROW_PX];
    const transform = `translate(${x} ${y})`;

    x += length;
    return element('g', { transform }, symbol + text(label, { x: 24, y: 5, 'font-size': 14 }));
  });

  return { markup: items.join(''), height: y + ROW_PX / 2 };
}
