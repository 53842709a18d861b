import { isForecast } from './kinds';
import { buildLegend, type OverlayLegend } from './legend';
import { QUANTITIES } from './quantities';
import type { ShownOverlay } from './use-overlay';
import { useDepthUnit, useUnits } from './use-units';

const DEPTH = { title: 'Water depth', shortTitle: 'Depth', offset: 0 };

/** With nothing drawn, the base map's blues would be read against the legend. */
export function needsLegend({
  status,
  picture,
}: Pick<ShownOverlay, 'status' | 'picture'>): boolean {
  return status === 'loading' || picture !== undefined;
}

/** In the viewer's units. */
export function useLegend(shown: ShownOverlay): OverlayLegend | undefined {
  const { overlay, scale } = shown;
  const unitOf = useUnits();
  const depthUnit = useDepthUnit();

  if (!scale || !needsLegend(shown)) return undefined;
  if (!isForecast(overlay)) return buildLegend(DEPTH, scale, depthUnit);

  const unit = unitOf(QUANTITIES[overlay].standardName);
  return unit && buildLegend(QUANTITIES[overlay], scale, unit);
}
