import type { Box, Side } from '@tern/shared/scene';
import type { Spot } from './place-labels';

const SIDES: readonly Side[] = ['e', 'w', 'n', 's'];

/** Across and down, in pixels. The further ones stand next to a marker that covers the town. */
const GAPS = [
  [3, 12],
  [16, 22],
  [34, 28],
] as const;

/** The landward side first, to keep the water clear, and the other sides after it. */
export function townSpots({ x, y }: Box, widthPx: number, landward: Side): Spot[] {
  const at = (side: Side, [across, down]: readonly [number, number]): Spot => {
    const [dx, dy] = {
      e: [widthPx / 2 + across, 0] as const,
      w: [-widthPx / 2 - across, 0] as const,
      n: [0, -down] as const,
      s: [0, down] as const,
    }[side];

    return { x: x + dx, y: y + dy, radians: 0 };
  };

  return [
    ...GAPS.slice(0, 2).map((gap) => at(landward, gap)),
    ...GAPS.flatMap((gap) => SIDES.map((side) => at(side, gap))),
  ];
}
