import { DEPTH_RAMP, mixColors } from '@tern/shared/domain';
import type { SeriesPoint } from '@tern/shared/platform';
import { measured, type ChartSeries } from './model';

/** The depth ramp without its palest colour, which a dot on white would vanish in. */
export const DOT_RAMP = DEPTH_RAMP.slice(1);

/** The colour that lies a share of the way along a ramp. */
export function rampColor(ramp: readonly string[], share: number): string {
  const place = Math.min(1, Math.max(0, share)) * (ramp.length - 1);

  return mixColors(ramp[Math.floor(place)] ?? '', ramp[Math.ceil(place)] ?? '', place % 1);
}

/** A profile's dots are coloured by depth, unless their colour must tell it from another series. */
export function showsDepth(series: ChartSeries, panel: readonly ChartSeries[]): boolean {
  return Boolean(series.isProfile) && series.points.length > 0 && measured(panel).length === 1;
}

export function depthExtent({ points }: ChartSeries): [shallowest: number, deepest: number] {
  const depths = points.map(({ depthMeters = 0 }) => depthMeters);

  return [Math.min(...depths), Math.max(...depths)];
}

export function depthColor(series: ChartSeries): (point: SeriesPoint) => string {
  const [shallowest, deepest] = depthExtent(series);

  return ({ depthMeters = 0 }) =>
    rampColor(
      DOT_RAMP,
      deepest > shallowest ? (depthMeters - shallowest) / (deepest - shallowest) : 1,
    );
}
