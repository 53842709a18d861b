import { links } from '@tern/shared/domain';
import { useBrand } from '@tern/shared/runtime';
import { FIXED_COLORS } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { contourPath, depths } from './contours';
import { waterColor } from './water-color';

const SHORE_RADIUS = 190;
const SHORELINE = '#5B7684';
const LAND_CONTOURS = [-0.14, -0.3, -0.48, -0.68];

const MARKERS = [
  { label: 'Wind', x: -168, y: 12, width: 78 },
  { label: 'Waves', x: 132, y: -92, width: 90 },
  { label: 'Water', x: 62, y: 118, width: 84 },
];

/** An imaginary lake, charted in the brand's colours, with its logo over the deepest water. */
export function Lake(): ReactElement {
  const { colors, icons, map } = useBrand();
  const shore = contourPath(0, SHORE_RADIUS);

  return (
    <svg aria-hidden viewBox="-290 -235 580 470" width="100%" overflow="visible">
      <g fill="none" stroke={SHORELINE}>
        {LAND_CONTOURS.map((depth) => (
          <path key={depth} d={contourPath(depth, SHORE_RADIUS)} opacity={0.3 + 0.3 * depth} />
        ))}
      </g>

      <path d={shore} stroke="white" strokeWidth={9} />
      {depths(9).map((depth) => (
        <path
          key={depth}
          d={contourPath(depth, SHORE_RADIUS)}
          fill={waterColor(colors, depth)}
          stroke={depth === 0 ? SHORELINE : '#FFFFFF45'}
        />
      ))}
      <image href={links.brandFile(icons.logo)} x={-48} y={-38} width={96} height={72} />

      {MARKERS.map(({ label, x, y, width }) => (
        <g key={label} transform={`translate(${x} ${y}) scale(1.2) translate(${-width / 2})`}>
          <rect
            y={-15}
            width={width}
            height={30}
            rx={15}
            fill={FIXED_COLORS.card}
            stroke={SHORELINE}
          />
          <circle cx={16} r={5} fill={map.markerColors.active} />
          <text x={27} y={5.5} style={{ fontSize: 16, fontWeight: 700 }} fill={colors.ink}>
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}
