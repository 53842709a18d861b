import { SERIES_COLORS } from '@tern/shared/domain';

/** One colour for each. */
export const MAX_WORKSPACE_SERIES = SERIES_COLORS.length;

/** A long thermistor string goes round the colours again, and its labels tell the lines apart. */
export function seriesColor(index: number): string {
  return SERIES_COLORS[index % SERIES_COLORS.length] ?? SERIES_COLORS[0];
}
