import { FIXED_COLORS } from '@tern/shared/ui';
import { plotHeight, plotWidth, type Frame } from '../figure/model';
import { HATCH } from '../figure/traces';
import { colorScale, scaleTicks } from '../water-column/color-scale';
import { columnMarks, pastShare } from '../water-column/column-marks';
import { paintGrid } from '../water-column/paint';
import type { ShownChart, ShownColumn } from './shown-chart';
import { element, text } from './svg';

/** Enough pixels for the hi-res image. */
const SHARPNESS = 3;
const KEY_PX = 12;

const NO_DATA = element(
  'pattern',
  { id: 'no-data', width: 7, height: 7, patternUnits: 'userSpaceOnUse' },
  element('rect', { width: 7, height: 7, fill: HATCH.ground }) +
    element('path', { d: 'M0 7L7 0', stroke: HATCH.stroke }),
);

/** The heat map, with its heading, axes and colour key. */
export function drawColumn(
  { model, system, brand }: ShownChart,
  { grid, reading }: ShownColumn,
  frame: Frame,
): string {
  const { window, timeZone, nowSeconds } = model;
  const box = { x: frame.left, y: frame.top, width: plotWidth(frame), height: plotHeight(frame) };
  const scale = colorScale(grid, reading.configuration.canonical_unit_id === 'kelvin');
  const { path, labels } = columnMarks(
    { depths: grid.depths, isProfile: reading.parameter.profiling, window, frame },
    system,
    timeZone,
  );

  const canvas = document.createElement('canvas');
  canvas.width = Math.round(box.width * SHARPNESS);
  canvas.height = Math.round(box.height * SHARPNESS);
  paintGrid(canvas, grid, window, scale);

  const keyX = box.x + box.width + KEY_PX;
  const keyY = (share: number): number => box.y + (1 - share) * box.height;
  const count = scale.colors.length;

  const parts = [
    text(`${reading.name} through the water column, blended between depths`, {
      ...{ x: box.x, y: box.y - 9, fill: brand.colors.ink },
      ...{ 'font-size': 14, 'font-weight': 700 },
    }),
    NO_DATA,
    element('rect', {
      ...box,
      width: box.width * pastShare(window, nowSeconds),
      fill: 'url(#no-data)',
    }),
    element('image', { ...box, href: canvas.toDataURL(), preserveAspectRatio: 'none' }),
    element('path', { d: path, stroke: FIXED_COLORS.border }),
    ...labels.map((one) => text(one.text, { x: one.x, y: one.y, 'text-anchor': one.anchor })),
    ...scale.colors.map((fill, band) =>
      element('rect', {
        ...{ x: keyX, y: keyY((band + 1) / count), width: KEY_PX, height: box.height / count },
        ...{ fill, 'shape-rendering': 'crispEdges' },
      }),
    ),
    ...scaleTicks(scale, reading.unit).map((tick) =>
      text(tick.text, { x: keyX + KEY_PX + 5, y: keyY(tick.share) + 4 }),
    ),
  ];

  return element('g', { fill: brand.colors.muted, 'font-size': 12 }, parts.join(''));
}
