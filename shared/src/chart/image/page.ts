import { dayAt } from '@tern/shared/domain';
import { FIXED_COLORS } from '@tern/shared/ui';
import { lookOf } from '../figure/build-figure';
import { shorten } from '../figure/labels';
import { splitIntoPanels } from '../figure/model';
import { MARGINS, layOutPanels, type Panel } from '../figure/panels';
import { zoneNames } from '../figure/time-axis';
import { formatDays } from '../period/days';
import { columnMargins } from '../water-column/source';
import { ASIDE_PX, drawAside } from './aside';
import { drawColumn } from './column';
import { drawLegend } from './legend';
import type { ShownChart } from './shown-chart';
import { element, text } from './svg';

export const IMAGE = { width: 1184, height: 666 };

const HEADER_PX = 118;
const MARGIN_PX = 32;
const LEAST_PANEL_PX = 150;
const COLUMN_PX = 220;
const TITLE_PX = 860;

/** Files that the picture carries, so that it looks the same anywhere. */
export interface Embedded {
  fontCss: string;
  logoUrl: string | undefined;
}

function drawHeader(
  { title, model, brand, isDemo }: ShownChart,
  logoUrl: string | undefined,
): string {
  const { window, timeZone } = model;
  const days = formatDays(dayAt(window.start, timeZone), dayAt(window.end - 1, timeZone));
  const heading = { 'font-family': `"${brand.fonts.heading}", Georgia, serif`, 'font-weight': 600 };
  const shown = shorten(title, 86);
  const right = IMAGE.width - MARGIN_PX;

  return [
    element('rect', { width: IMAGE.width, height: HEADER_PX, fill: brand.colors.ink }),
    text(shown, {
      ...heading,
      x: MARGIN_PX,
      y: 56,
      'font-size': Math.min(34, (2 * TITLE_PX) / shown.length),
    }),
    text(`${days} · Times in ${zoneNames(window, timeZone)}`, {
      x: MARGIN_PX,
      y: 88,
      'font-size': 16,
    }),
    logoUrl ? element('image', { href: logoUrl, x: right - 44, y: 24, width: 44, height: 44 }) : '',
    text(brand.name, {
      ...heading,
      x: right - (logoUrl ? 54 : 0),
      y: 55,
      'font-size': Math.min(26, 380 / brand.name.length),
      'text-anchor': 'end',
    }),
    ...(isDemo
      ? [
          element('rect', {
            x: right - 164,
            y: 74,
            width: 164,
            height: 26,
            rx: 13,
            fill: FIXED_COLORS.suspect,
          }),
          text('Demo: simulated data', {
            ...{ x: right - 82, y: 92, fill: brand.colors.ink },
            ...{ 'font-size': 14, 'font-weight': 700, 'text-anchor': 'middle' },
          }),
        ]
      : []),
  ].join('');
}

/** The whole picture as SVG. Panels that are too many for it are drawn larger, then shrunk. */
export async function drawPage(
  chart: ShownChart,
  drawPanel: (panel: Panel) => Promise<string>,
  { fontCss, logoUrl }: Embedded,
): Promise<string> {
  const { model, brand, column, aside } = chart;
  const width = IMAGE.width - 2 * MARGIN_PX - (aside ? ASIDE_PX : 0);
  const columnPx = column ? COLUMN_PX : 0;
  const legend = drawLegend(chart, width);
  const top = HEADER_PX + 12;
  const height = IMAGE.height - top - legend.height - 20;

  const growth = Math.max(
    1,
    (splitIntoPanels(model.series).length * LEAST_PANEL_PX + columnPx) / height,
  );
  const panels = layOutPanels(model, Math.round(width * growth), height * growth - columnPx, {
    leastPanelPx: LEAST_PANEL_PX,
    leastMargins: column && columnMargins(false),
  });

  let y = 0;
  const drawn: string[] = [];
  for (const panel of panels) {
    drawn.push(element('g', { transform: `translate(0 ${y})` }, await drawPanel(panel)));
    y += panel.frame.height;
  }

  if (column && panels[0]) {
    const frame = { ...panels[0].frame, height: COLUMN_PX, top: 36, bottom: MARGINS.bottom };

    drawn.push(element('g', { transform: `translate(0 ${y})` }, drawColumn(chart, column, frame)));
    y += COLUMN_PX;
  }

  const shrink = Math.min(1 / growth, height / y);
  const parts = [
    element('style', {}, fontCss),
    element('rect', { ...IMAGE, fill: FIXED_COLORS.card }),
    element('g', { fill: FIXED_COLORS.card }, drawHeader(chart, logoUrl)),
    element('g', { transform: `translate(${MARGIN_PX} ${top}) scale(${shrink})` }, drawn.join('')),
    element(
      'g',
      { transform: `translate(${MARGIN_PX} ${top + height + 4})`, fill: brand.colors.ink },
      legend.markup,
    ),
    aside
      ? element(
          'g',
          { transform: `translate(${MARGIN_PX + width} ${top})` },
          drawAside(chart, aside),
        )
      : '',
  ];

  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...IMAGE,
      viewBox: `0 0 ${IMAGE.width} ${IMAGE.height}`,
      'font-family': lookOf(brand).fontFamily,
      'font-weight': 500,
    },
    parts.join(''),
  );
}
