import { useBrand } from '@tern/shared/runtime';
import type { ReactElement } from 'react';
import { waterColor } from './water-color';

/** Stands on the origin, and faces right. */
function Tern(): ReactElement {
  const { ink, accent, muted } = useBrand().colors;

  return (
    <g strokeLinejoin="round" strokeLinecap="round" stroke={ink} strokeWidth={1.2}>
      <path d="M0 0v-6M4 0v-6" stroke={accent} strokeWidth={1.5} />
      <path d="m17-24.5 10 3-10 1.5Z" fill={accent} stroke="none" />
      <path
        d="M-27-17-6-18C0-19 4-20 6-24c2-5 10-5 11.5 0 .5 2 0 4-1.5 6C15-10 9-5 1-5c-6 0-11-3-15-6l-11-1 7-2Z"
        fill="white"
      />
      <path d="M6-23.5c2-5.5 10-5.5 11.5 0Z" fill={ink} />
      <path d="M7-16C4-8-8-9-24-20c10 3 22 0 31 4Z" fill={muted} stroke="none" />
    </g>
  );
}

const wave = (y: number, shift: number): string =>
  `M${-shift} ${y}${'q15-7 30 0t30 0'.repeat(8)}V170H${-shift}Z`;

/** Five pilings, each higher than the last: one for each tier. */
export function Perches(): ReactElement {
  const { colors } = useBrand();

  return (
    <svg aria-hidden viewBox="0 0 400 170" width="100%">
      <circle cx={92} cy={50} r={22} fill={colors.accentOnInk} />
      <path d={wave(134, 20)} fill={waterColor(colors, 0.3)} />

      {[114, 97, 80, 63, 46].map((top, index) => (
        <g key={top} transform={`translate(${58 + index * 72} ${top})`}>
          <rect x={-8} width={20} height={170 - top} rx={3} fill={colors.ink} />
          <path d="M-8 9h20M-8 13h20" stroke={colors.tint} strokeWidth={1.5} />
          <Tern />
        </g>
      ))}

      <path d={wave(146, 45)} fill={waterColor(colors, 0.5)} />
      <path d={wave(158, 8)} fill={colors.primary} />
    </svg>
  );
}
