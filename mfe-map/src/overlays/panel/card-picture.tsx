import {
  CURRENT_RAMP,
  DEPTH_RAMP,
  KELVIN_AT_ZERO_CELSIUS,
  SERIES_COLORS,
  WIND_RAMP,
  rampColor,
  temperatureColor,
} from '@tern/shared/domain';
import { Waves, Wind } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Overlay } from '../../view/map-state';

const BLOB = 'M-1 0C-1-.7-.5-1.05.1-1S.75-.55 1-.1.8.85.15 1-1 .7-1 0Z';
const RINGS = [1, 0.8, 0.62, 0.46, 0.31, 0.17];

interface ContoursProps {
  /** Where the innermost lies, and how they are turned and stretched. */
  transform: string;
  /** By the share of the way in. */
  colorOf: (share: number) => string;
}

function Contours({ transform, colorOf }: ContoursProps): ReactElement {
  return (
    <>
      <rect width={66} height={40} fill={colorOf(0)} />
      {RINGS.map((size, at) => (
        <path
          key={size}
          d={BLOB}
          transform={`${transform} rotate(${at * 14}) scale(${size})`}
          fill={colorOf((at + 1) / RINGS.length)}
        />
      ))}
    </>
  );
}

function Donut({ x, radius }: { x: number; radius: number }): ReactElement {
  return (
    <g transform={`translate(${x} 20) rotate(-90)`} fill="none">
      <circle r={radius} stroke="#FFFFFF" strokeWidth={7} fill="#FFFFFF" />
      {[4, 1, 2].map((color, at) => (
        <circle
          key={color}
          r={radius}
          pathLength={3}
          stroke={SERIES_COLORS[color]}
          strokeWidth={4.5}
          strokeDasharray="0.95 2.05"
          strokeDashoffset={-at}
        />
      ))}
    </g>
  );
}

const ICON = { x: 23, y: 10, size: 20, color: '#FFFFFF' };

const PICTURES: Record<Overlay, ReactElement> = {
  surface_water_temperature: (
    <Contours
      transform="translate(35 36) scale(46 42)"
      colorOf={(share) => temperatureColor(KELVIN_AT_ZERO_CELSIUS + 20.5 - share * 10)}
    />
  ),
  water_current: (
    <>
      <Contours
        transform="translate(26 16) rotate(30) scale(52 36)"
        colorOf={(share) => rampColor(CURRENT_RAMP, 0.3 + share * 0.62)}
      />
      <Waves {...ICON} />
    </>
  ),
  wind_current: (
    <>
      <Contours
        transform="translate(38 8) rotate(-25) scale(56 40)"
        colorOf={(share) => rampColor(WIND_RAMP, 0.35 + share * 0.6)}
      />
      <Wind {...ICON} />
    </>
  ),
  omics: (
    <>
      <rect width={66} height={40} fill="#CFE4EC" />
      <Donut x={21} radius={10} />
      <Donut x={47} radius={7} />
    </>
  ),
  bathy: (
    <Contours
      transform="translate(36 8) rotate(12) scale(34 62)"
      colorOf={(share) => rampColor(DEPTH_RAMP, 0.1 + share * 0.9)}
    />
  ),
};

export function CardPicture({ overlay }: { overlay: Overlay }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 66 40"
      preserveAspectRatio="xMidYMid slice"
      width="100%"
      height="100%"
    >
      {PICTURES[overlay]}
    </svg>
  );
}
