import type { ShownAside, ShownChart } from './shown-chart';
import { element, text } from './svg';

export const ASIDE_PX = 260;

const FIGURE_TOP_PX = 46;
const ROW_PX = 21;

/** A heading, the round figure and its key, from the top down. */
export function drawAside({ brand }: ShownChart, { title, note, markup, key }: ShownAside): string {
  const rows = key.map(({ color, label }, row) => {
    const y = FIGURE_TOP_PX + ASIDE_PX + (row + 1) * ROW_PX;

    return (
      element('rect', { x: 40, y: y - 11, width: 12, height: 12, rx: 3, fill: color }) +
      text(label, { x: 60, y })
    );
  });
  const middle = { x: ASIDE_PX / 2, 'text-anchor': 'middle' };
  const transform = `translate(${ASIDE_PX / 2} ${FIGURE_TOP_PX + ASIDE_PX / 2})`;

  const parts = [
    text(title, { ...middle, y: 20, 'font-size': 16, 'font-weight': 700 }),
    text(note, { ...middle, y: 40, fill: brand.colors.muted }),
    element('g', { transform, fill: brand.colors.muted, 'font-size': 12 }, markup),
    ...rows,
  ];

  return element('g', { fill: brand.colors.ink, 'font-size': 13 }, parts.join(''));
}
