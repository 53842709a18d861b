import { findHoles, type Hole } from './holes';
import { lineLabelsHeight, lineLabelsWidth } from './labels';
import { CHARACTER_PX, splitIntoPanels, type ChartModel, type Frame } from './model';
import { valueAxis, type ValueAxis } from './value-axis';

/** The series of one unit, laid out. */
export interface Panel extends ChartModel {
  axis: ValueAxis;
  holes: Hole[];
  frame: Frame;
  /** Whether names stand at the ends of the lines. Without room for them, a key stands above. */
  hasLineLabels: boolean;
}

const LEAST_PANEL_PX = 220;
export const MARGINS = { top: 24, bottom: 28, left: 0, right: 20 };

/** The most of the width that names may take from the lines. */
const LABEL_SHARE = 0.25;

export interface Room {
  leastPanelPx?: number;
  /** For something beneath the panels that must line up with them. */
  leastMargins?: { left: number; right: number };
}

export function needsNames({ series }: ChartModel): boolean {
  return series.length > 1 || series.some(({ detail }) => detail);
}

/** One panel for each unit, sharing `height`. Their margins are equal, so that their times line up. */
export function layOutPanels(
  model: ChartModel,
  width: number,
  height: number,
  { leastPanelPx = LEAST_PANEL_PX, leastMargins = MARGINS }: Room = {},
): Panel[] {
  const split = splitIntoPanels(model.series);
  const panelPx = Math.max(leastPanelPx, Math.floor(height / split.length));
  const groups = split.map((series) => ({
    series,
    axis: valueAxis(series, panelPx, model.showsBars),
  }));
  const tickLengths = groups.flatMap(({ axis }) => axis.ticks.map(({ text }) => text.length));

  const labelsWidth = lineLabelsWidth(model.series);
  const hasLineLabels = needsNames(model) && labelsWidth <= width * LABEL_SHARE;

  return groups.map(({ series, axis }) => ({
    ...model,
    series,
    axis,
    hasLineLabels,
    holes: findHoles({ ...model, series }),
    frame: {
      ...MARGINS,
      width,
      height: Math.max(panelPx, hasLineLabels ? lineLabelsHeight(series) + MARGINS.bottom : 0),
      left: Math.max(leastMargins.left, Math.round(12 + CHARACTER_PX * Math.max(...tickLengths))),
      right: Math.max(leastMargins.right, hasLineLabels ? Math.round(labelsWidth) : 0),
    },
  }));
}
