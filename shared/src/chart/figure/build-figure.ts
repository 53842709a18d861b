import type { Brand } from '@tern/shared/contract';
import { FIXED_COLORS } from '@tern/shared/ui';
import type { Layout } from 'plotly.js';
import { bearingArrows } from './bearings';
import { lineLabels, topLabels } from './labels';
import { measured } from './model';
import type { Panel } from './panels';
import { plainText } from './plain-text';
import { timeAxisIn, type Tick } from './time-axis';
import { holeTraces, seriesTraces, usualTraces, type Trace } from './traces';

export interface Figure {
  data: Trace[];
  layout: Partial<Layout>;
}

export interface FigureLook {
  fontFamily: string;
  textColor: string;
}

export function lookOf({ fonts, colors }: Brand): FigureLook {
  return { fontFamily: `"${fonts.body}", system-ui, sans-serif`, textColor: colors.muted };
}

const CLEAR = 'rgba(0,0,0,0)';
const TICK_MARKS = { ticks: 'outside', ticklen: 6, tickcolor: FIXED_COLORS.border } as const;

function fixedAxis(range: [number, number], ticks: readonly Tick[]): Partial<Layout['xaxis']> {
  return {
    type: 'linear',
    range: [...range],
    fixedrange: true,
    zeroline: false,
    tickmode: 'array',
    tickvals: ticks.map(({ at }) => at),
    ticktext: ticks.map(({ text }) => plainText(text)),
    tickangle: 0,
  };
}

/** What Plotly needs to draw one panel. */
export function buildFigure(panel: Panel, look: FigureLook): Figure {
  const { series, window, axis, frame } = panel;
  const { labels, dividers } = timeAxisIn(frame, window, panel.timeZone);
  const backToFront = [...series.filter(({ companion }) => companion), ...measured(series)];

  return {
    data: [
      ...holeTraces(panel),
      ...series.flatMap(usualTraces),
      ...backToFront.flatMap((one) => seriesTraces(one, panel)),
    ],
    layout: {
      width: frame.width,
      height: frame.height,
      margin: { l: frame.left, r: frame.right, t: frame.top, b: frame.bottom },
      font: { family: look.fontFamily, size: 12, color: look.textColor },
      paper_bgcolor: CLEAR,
      plot_bgcolor: CLEAR,
      showlegend: false,
      barmode: 'overlay',
      xaxis: {
        ...fixedAxis([window.start, window.end], labels),
        ...TICK_MARKS,
        ...(dividers && {
          tickcolor: CLEAR,
          minor: { ...TICK_MARKS, tickmode: 'array', tickvals: dividers },
        }),
        showgrid: false,
        linecolor: FIXED_COLORS.border,
      },
      yaxis: {
        ...fixedAxis(axis.range, axis.ticks),
        gridcolor: FIXED_COLORS.well,
        ticks: 'outside',
        ticklen: 6,
        tickcolor: CLEAR,
      },
      annotations: [
        ...topLabels(panel),
        ...bearingArrows(panel),
        ...(panel.hasLineLabels ? lineLabels(series, axis.range, frame) : []),
      ],
    },
  };
}
