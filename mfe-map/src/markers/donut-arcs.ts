import type { PinSample, ShapePart } from '@tern/shared/scene';

export const DONUT_SIZE = 20;

const OUTER = 10;
const INNER = 5;

/** An arc whose ends meet is not drawn at all. */
const NEARLY_WHOLE = 0.9999;

function at(turns: number, radius: number): string {
  const radians = 2 * Math.PI * turns;

  return `${OUTER + radius * Math.sin(radians)} ${OUTER - radius * Math.cos(radians)}`;
}

/** A ring of slices, clockwise from the top, each as large as its part of the whole. */
export function donutArcs(slices: PinSample['slices']): (ShapePart & { fill: string })[] {
  const total = slices.reduce((sum, { share }) => sum + share, 0);
  let end = 0;

  return slices
    .filter(({ share }) => share > 0)
    .map(({ color, share }) => {
      const start = end;
      const turns = Math.min(share / total, NEARLY_WHOLE);
      const large = Number(turns > 0.5);

      end += turns;
      return {
        fill: color,
        d: `M${at(start, OUTER)}A${OUTER} ${OUTER} 0 ${large} 1 ${at(end, OUTER)}L${at(end, INNER)}A${INNER} ${INNER} 0 ${large} 0 ${at(start, INNER)}Z`,
      };
    });
}
