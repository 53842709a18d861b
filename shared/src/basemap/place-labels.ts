import { contains, overlaps, type Box } from '@tern/shared/scene';

/** Where a label's centre could stand, and how it would be turned there. */
export interface Spot {
  x: number;
  y: number;
  radians: number;
}

export interface Label {
  text: string;
  kind: 'lake' | 'town';
  width: number;
  height: number;
  /** Best first. */
  spots: Spot[];
  /** A town's own position, which gets a dot. */
  dot?: Box;
}

export interface PlacedLabel extends Label {
  spot: Spot;
  boxes: Box[];
}

export interface Obstacle extends Box {
  /** A name stands on it only if it has no other spot. */
  isSoft?: boolean;
}

/** A slanted label is covered by a chain of squares, as one box would claim too much room. */
function boxesAt({ width, height }: Label, { x, y, radians }: Spot): Box[] {
  if (radians === 0) return [{ x, y, width, height }];

  const count = Math.ceil(width / height) + 1;

  return Array.from({ length: count }, (_, index) => {
    const along = (index / (count - 1) - 0.5) * (width - height);

    return {
      x: x + along * Math.cos(radians),
      y: y + along * Math.sin(radians),
      width: height,
      height,
    };
  });
}

/** Gives each label, in order, its best spot that is in the frame and clear. The rest are left out. */
export function placeLabels(
  labels: readonly Label[],
  obstacles: readonly Obstacle[],
  frame: Box,
): PlacedLabel[] {
  const soft = obstacles.filter(({ isSoft }) => isSoft);
  const taken = obstacles.filter(({ isSoft }) => !isSoft);
  const isClear = (box: Box): boolean =>
    contains(frame, box) && !taken.some((other) => overlaps(box, other));
  const isOpen = (box: Box): boolean => !soft.some((other) => overlaps(box, other)) && isClear(box);

  return labels.flatMap((label) => {
    const first = (test: (box: Box) => boolean): Spot | undefined =>
      label.spots.find((candidate) => boxesAt(label, candidate).every(test));
    const clear = first(isClear);
    if (!clear) return [];

    const spot = first(isOpen) ?? clear;
    const dot = label.dot && isClear(label.dot) ? label.dot : undefined;
    const boxes = [...boxesAt(label, spot), ...(dot ? [dot] : [])];

    taken.push(...boxes);
    return [{ ...label, spot, dot, boxes }];
  });
}
