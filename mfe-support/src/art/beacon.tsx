import { useBrand } from '@tern/shared/runtime';
import { useId, type ReactElement } from 'react';
import { waterColor } from './water-color';

const wave = (y: number, shift: number): string =>
  `M${-shift} ${y}${'q18-7 36 0t36 0'.repeat(7)}V300H${-shift}Z`;

/** A pierhead light at dusk. It fills its box, and is cropped to fit. */
export function Beacon(): ReactElement {
  const { colors } = useBrand();
  const { ink, accent, accentOnInk, paper } = colors;
  const beam = useId();

  return (
    <svg
      aria-hidden
      viewBox="0 0 400 300"
      preserveAspectRatio="xMidYMid slice"
      width="100%"
      height="100%"
    >
      <rect width={400} height={300} fill={ink} />
      <g fill="none" stroke="white" opacity={0.12}>
        {[42, 76, 114, 156, 202, 252].map((radius) => (
          <circle key={radius} cx={160} cy={102} r={radius} />
        ))}
      </g>
      <radialGradient id={beam} gradientUnits="userSpaceOnUse" cx={160} cy={102} r={270}>
        <stop stopColor={paper} stopOpacity={0.5} />
        <stop offset={1} stopColor={paper} stopOpacity={0} />
      </radialGradient>
      <g fill={`url(#${beam})`}>
        <path d="M160 102 400 46v112ZM160 102 0 72v60Z" opacity={0.6} />
        <path d="M160 102 400 80v44Z" />
      </g>
      <path d={wave(222, 10)} fill={waterColor(colors, 0.85)} />

      <path d="M148 118h24l10 98h-44Z" fill={paper} />
      <path d="M145.6 142h28.8l2.2 22h-33.2ZM141.1 186h37.8l2 20h-41.8Z" fill={accent} />
      <rect x={151} y={92} width={18} height={21} fill={accentOnInk} />
      <path d="M146 93 160 78l14 15ZM141 112h38v6h-38Z" fill={paper} />
      <path d="M0 224h124v-8h72v34H0Z" fill={waterColor(colors, 0.3)} />

      <path d={wave(240, 40)} fill={colors.primary} />
      <path d={wave(262, 20)} fill={waterColor(colors, 0.58)} />
      <path
        d="M268 176q7-7 13 1 6-8 13-1M306 190q5-5 9 1 4-6 9-1"
        fill="none"
        stroke={paper}
        strokeWidth={2}
        strokeLinecap="round"
      />
    </svg>
  );
}
