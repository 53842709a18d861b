import { compassPoint, downstreamDegrees, meanBearing } from '@tern/shared/domain';
import type { Label } from './labels';
import { plotWidth } from './model';
import type { Panel } from './panels';

const ARROW_SPACING_PX = 38;
const HALF_ARROW_PX = 9;

const TOP = { y: 1, yref: 'paper' } as const;
const LETTERS = { ...TOP, showarrow: false, yanchor: 'top', yshift: -22 } as const;

/** A row of arrows that point downstream, each the vector mean of the stretch beneath it. */
export function bearingArrows({ series, window, frame, holes }: Panel): Label[] {
  const owner = series.find(({ bearings }) => bearings?.length);
  if (!owner?.direction) return [];

  const { bearings = [], direction, color } = owner;
  const count = Math.max(1, Math.floor(plotWidth(frame) / ARROW_SPACING_PX));
  const step = (window.end - window.start) / count;
  const stretchOf = (timestamp: number): number =>
    Math.min(count - 1, Math.floor((timestamp - window.start) / step));

  const arrows = Array.from({ length: count }, (_, index) => {
    const within = bearings.filter(({ timestamp }) => stretchOf(timestamp) === index);
    const degrees = meanBearing(within.map(({ value }) => value));

    const at = window.start + (index + 0.5) * step;
    const isOverHole = holes.some(
      ({ start, end }) => start < at && at < end && end - start > step / 2,
    );

    return degrees === null || isOverHole ? [] : [{ at, degrees }];
  }).flat();

  const marks = arrows.flatMap(({ at, degrees }): Label[] => {
    const radians = (downstreamDegrees(degrees, direction.sense) * Math.PI) / 180;
    const [east, north] = [Math.sin(radians) * HALF_ARROW_PX, Math.cos(radians) * HALF_ARROW_PX];
    const place = { x: at, xref: 'x', ...TOP } as const;

    return [
      {
        ...place,
        text: '',
        xshift: east,
        yshift: north - 11,
        ax: -2 * east,
        ay: 2 * north,
        arrowhead: 3,
        arrowwidth: 1.8,
        arrowcolor: color,
      },
      { ...place, ...LETTERS, text: compassPoint(degrees) ?? '' },
    ];
  });
  const margin = { x: 0, xref: 'paper', xanchor: 'left', xshift: -frame.left } as const;

  return [...marks, { ...margin, ...LETTERS, text: direction.sense }];
}
