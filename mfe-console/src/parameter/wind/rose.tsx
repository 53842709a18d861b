import { COMPASS_POINTS } from '@tern/shared/domain';
import { FIXED_COLORS, chakra } from '@tern/shared/ui';
import type { ReactElement, Ref } from 'react';
import { BINS, percentText, sum } from './shares';

const SIZE = 250;
const RADIUS = 102;
const HUB = 7;
const SECTOR_DEGREES = 360 / COMPASS_POINTS.length;
const HALF_PETAL_DEGREES = 10;
const RING_STEPS = [0.02, 0.05, 0.1, 0.2];

function placeAt(degrees: number, radius: number): { x: number; y: number } {
  const radians = (degrees * Math.PI) / 180;

  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

function wedge(sector: number, radius: number): string {
  const [from, to] = [-1, 1].map((side) => {
    const { x, y } = placeAt(sector * SECTOR_DEGREES + side * HALF_PETAL_DEGREES, radius);

    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });

  return `M0 0L${from}A${radius} ${radius} 0 0 1 ${to}Z`;
}

export interface RoseProps {
  /** Of all readings, by sector and speed. */
  shares: readonly number[][];
  /** Gets the drawing, which needs no style sheet and can be copied into a picture. */
  ref?: Ref<SVGGElement>;
}

/** Each petal points to where the wind came from. */
export function Rose({ shares, ref }: RoseProps): ReactElement {
  const totals = shares.map(sum);
  const longest = Math.max(...totals);
  const step = RING_STEPS.find((one) => longest <= 5 * one) ?? 0.2;
  const rings = Array.from(
    { length: Math.max(1, Math.ceil(longest / step)) },
    (_, at) => (at + 1) * step,
  );
  const radiusOf = (share: number): number =>
    HUB + ((RADIUS - HUB) * share) / (rings.length * step);

  // The rings' labels stand where the petals are shortest.
  const crowding = totals.map(
    (total, at) => total + (totals.at(at - 1) ?? 0) + (totals[(at + 1) % totals.length] ?? 0),
  );
  const quietDegrees = crowding.indexOf(Math.min(...crowding)) * SECTOR_DEGREES;

  return (
    <chakra.svg
      aria-hidden
      viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`}
      boxSize={`${SIZE}px`}
      flexShrink={0}
      textStyle="fine"
      fill="muted"
    >
      <g ref={ref} textAnchor="middle" dominantBaseline="central">
        {rings.map((ring) => (
          <circle key={ring} r={radiusOf(ring)} fill="none" stroke={FIXED_COLORS.divider} />
        ))}

        {shares.map((speeds, sector) => (
          <g key={sector} stroke={FIXED_COLORS.card} strokeWidth={0.6}>
            <title>{`From ${COMPASS_POINTS[sector]}: ${percentText(sum(speeds))}`}</title>
            {BINS.map(({ color }, bin) =>
              speeds[bin] ? (
                <path
                  key={bin}
                  d={wedge(sector, radiusOf(sum(speeds.slice(0, bin + 1))))}
                  fill={color}
                />
              ) : null,
            ).toReversed()}
          </g>
        ))}
        <circle r={HUB} fill={FIXED_COLORS.card} />

        {rings
          .filter((_, at) => rings.length < 3 || (rings.length - at) % 2 === 1)
          .map((ring) => (
            <text
              key={ring}
              {...placeAt(quietDegrees, radiusOf(ring) - 10)}
              stroke={FIXED_COLORS.card}
              strokeWidth={3}
              paintOrder="stroke"
            >
              {percentText(ring)}
            </text>
          ))}
        {COMPASS_POINTS.map(
          (point, sector) =>
            sector % 2 === 0 && (
              <text
                key={point}
                {...placeAt(sector * SECTOR_DEGREES, RADIUS + 14)}
                fontWeight={sector % 4 ? 500 : 700}
              >
                {point}
              </text>
            ),
        )}
      </g>
    </chakra.svg>
  );
}
