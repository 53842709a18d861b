import { FLAG, fromCanonical } from '@tern/shared/domain';
import type { Annotations } from 'plotly.js';
import {
  CHARACTER_PX,
  clamp,
  plotHeight,
  plotWidth,
  timeToX,
  valueToY,
  type ChartSeries,
  type Frame,
} from './model';
import { failureText } from './marks';
import type { Panel } from './panels';
import { plainText } from './plain-text';

export type Label = Partial<Annotations>;

const LINE_PX = 15;
const MAX_CHARACTERS = 26;
const FREE = { showarrow: false, xref: 'paper', yref: 'paper', borderpad: 0 } as const;

export function shorten(text: string, length = MAX_CHARACTERS): string {
  const characters = [...text];

  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

function linesOf({ label, detail, year }: ChartSeries): string[] {
  if (year) return [year];

  return (detail ? [label, detail] : [label]).map((line) => shorten(line));
}

/** The margin that the labels at the ends of these lines need. */
export function lineLabelsWidth(series: readonly ChartSeries[]): number {
  return 14 + CHARACTER_PX * Math.max(...series.flatMap(linesOf).map((line) => line.length));
}

export function lineLabelsHeight(series: readonly ChartSeries[]): number {
  return series.flatMap(linesOf).length * LINE_PX;
}

/** Each series' name beside its last reading, moved just enough that none covers another. */
export function lineLabels(
  series: readonly ChartSeries[],
  range: [number, number],
  frame: Frame,
): Label[] {
  const placed = series
    .flatMap((one) => {
      const last = one.points.findLast(({ flag }) => flag !== FLAG.fail) ?? one.points.at(-1);
      if (!last) return [];

      const y = valueToY(clamp(fromCanonical(last.value, one.unit), range), range, frame);
      return [{ one, y, half: (linesOf(one).length * LINE_PX) / 2 }];
    })
    .sort((a, b) => a.y - b.y);

  let ceiling = 0;
  for (const label of placed) {
    label.y = Math.max(label.y, ceiling + label.half);
    ceiling = label.y + label.half;
  }

  let floor = frame.height - frame.bottom + LINE_PX / 2;
  for (const label of placed.toReversed()) {
    label.y = Math.min(label.y, floor - label.half);
    floor = label.y - label.half;
  }

  return placed.map(({ one, y }) => ({
    ...FREE,
    x: 1,
    xshift: 8,
    xanchor: 'left',
    y: 1 - (y - frame.top) / plotHeight(frame),
    yanchor: 'middle',
    align: 'left',
    text: linesOf(one)
      .map((line, index) => (index === 0 ? `<b>${plainText(line)}</b>` : plainText(line)))
      .join('<br>'),
    font: { color: one.color },
  }));
}

/** Labels above holes and failed readings. Where two would collide, the longer hole keeps its own. */
export function topLabels({ holes, series, window, frame }: Panel): Label[] {
  const failed = series.flatMap(({ points, failures }) =>
    points
      .filter(({ flag }) => flag === FLAG.fail)
      .map(({ timestamp }) => ({
        start: timestamp,
        end: timestamp,
        label: `Flagged: ${failureText(failures?.get(timestamp))}`,
      })),
  );
  const secondsPerPx = (window.end - window.start) / plotWidth(frame);
  const visible = holes.filter(({ start, end }) => end - start >= secondsPerPx);
  const placed: { x: number; half: number; text: string }[] = [];

  for (const { start, end, label } of [...visible, ...failed].toSorted(
    (a, b) => b.end - b.start - (a.end - a.start),
  )) {
    const half = (label.length * CHARACTER_PX) / 2;
    const x = clamp(timeToX((start + end) / 2, window, frame), [
      half,
      frame.left + plotWidth(frame) - half,
    ]);

    if (placed.every((other) => Math.abs(other.x - x) > other.half + half)) {
      placed.push({ x, half, text: label });
    }
  }

  return placed.map(({ x, text }) => ({
    ...FREE,
    x: (x - frame.left) / plotWidth(frame),
    xanchor: 'center',
    y: 1,
    yshift: 7,
    yanchor: 'bottom',
    text,
    font: { weight: 600 },
  }));
}
