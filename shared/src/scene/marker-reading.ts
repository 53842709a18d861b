import type { Headline } from '@tern/shared/domain';

/** What a marker can show. `word` is for its description, and `legend` explains its unit. */
export const MARKER_READINGS = {
  water: { label: 'Water temp', word: 'water', legend: 'Surface water', decimals: 0 },
  wind: { label: 'Wind', word: 'wind', legend: 'Wind speed', decimals: 0 },
  wave: { label: 'Waves', word: 'waves', legend: 'Wave height', decimals: 1 },
  current: { label: 'Current', word: 'current', legend: 'Surface current', decimals: 1 },
} as const satisfies Partial<Record<Headline, object>>;
export type MarkerReading = keyof typeof MARKER_READINGS;

export const PICKED_READINGS: readonly MarkerReading[] = ['water', 'wind', 'wave'];

export function overlayReading(overlay: string | null): MarkerReading {
  if (overlay === 'water_current') return 'current';
  return overlay === 'wind_current' ? 'wind' : 'water';
}

/** The one that the person picked, or else the overlay's. */
export function shownReading(picked: string | null, overlay: string | null): MarkerReading {
  return PICKED_READINGS.find((reading) => reading === picked) ?? overlayReading(overlay);
}
