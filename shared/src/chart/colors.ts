import { SERIES_COLORS } from '@tern/shared/domain';
import { useBrand } from '@tern/shared/runtime';
import { useCallback } from 'react';

/** Every brand has a colour for each. */
export const MAX_WORKSPACE_SERIES = SERIES_COLORS.length;

/** A long thermistor string goes round the colours again, and its labels tell the lines apart. */
export function useSeriesColor(): (index: number) => string {
  const colors = useBrand().map.parameterColors;

  return useCallback((index) => colors[index % colors.length] ?? SERIES_COLORS[0], [colors]);
}
