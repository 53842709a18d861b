import { HOUR_SECONDS, isOld } from './time';

/** The readings that sum a platform up, on its marker and in its row of the console. */
export const HEADLINES = {
  water: 'sea_water_temperature',
  wind: 'wind_speed',
  wind_direction: 'wind_from_direction',
  air: 'air_temperature',
  wave: 'sea_surface_wave_significant_height',
  wave_direction: 'sea_surface_wave_from_direction',
  current: 'sea_water_speed',
} as const;
export type Headline = keyof typeof HEADLINES;

/** A sensor deeper than this does not speak for the surface that people swim in. */
export const HEADLINE_MAX_DEPTH_METERS = 3;

export interface Sensed {
  timestamp: number;
  depth: number | null;
  interval_seconds: number | null;
}

/**
 * Of several sensors' readings of one thing, the one that stands for it: the shallowest, leaving
 * out any that was already old when the newest came. Markers, popups and summaries all ask here.
 */
export function leadingReading<Reading extends Sensed>(
  candidates: readonly Reading[],
  cutoffHours = Infinity,
): Reading | undefined {
  const newest = Math.max(...candidates.map(({ timestamp }) => timestamp));

  return candidates
    .filter(({ timestamp }) => newest - timestamp <= cutoffHours * HOUR_SECONDS)
    .filter(({ timestamp, interval_seconds }) => !isOld(timestamp, interval_seconds, newest))
    .sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0) || b.timestamp - a.timestamp)[0];
}
