import { FLAG, FLAG_LABELS, type Flag } from '@tern/shared/domain';
import { FIXED_COLORS } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const WIDTH_PX = 168;
const HEIGHT_PX = 20;

/** The worse the flag, the taller its bar. */
const BARS: Record<Flag, { height: number; fill: string; stroke?: string }> = {
  1: { height: 8, fill: `${FIXED_COLORS.pass}C0` },
  2: { height: 7, fill: FIXED_COLORS.card, stroke: FIXED_COLORS.border },
  3: { height: 13, fill: FIXED_COLORS.suspect, stroke: FIXED_COLORS.suspectInk },
  4: { height: 18, fill: FIXED_COLORS.fail },
  9: { height: 1, fill: FIXED_COLORS.border },
};

/** The worst flag of each part of the range, oldest first. */
export function FlagStrip({ flags }: { flags: readonly Flag[] }): ReactElement {
  const step = WIDTH_PX / flags.length;
  const label = Object.values(FLAG)
    .filter((flag) => flags.includes(flag))
    .map((flag) => `${flags.filter((one) => one === flag).length} ${FLAG_LABELS[flag]}`)
    .join(', ');

  return (
    <svg role="img" width={WIDTH_PX} height={HEIGHT_PX}>
      <title>{label}</title>
      {flags.map((flag, index) => (
        <rect
          key={index}
          x={index * step + 1}
          y={HEIGHT_PX - 1 - BARS[flag].height}
          width={step - 2}
          rx={1.5}
          strokeWidth={0.75}
          {...BARS[flag]}
        />
      ))}
    </svg>
  );
}
