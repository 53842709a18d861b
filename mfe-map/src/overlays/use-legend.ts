import { isForecast } from './kinds';
import { buildLegend, type OverlayLegend } from './legend';
import { QUANTITIES } from './quantities';
import type { ShownOverlay } from './use-overlay';
import { useDepthUnit, useUnits } from './use-units';

const DEPTH = { title: 'Water depth', shortTitle: 'Depth', offset: 0 };

/** In the viewer's units. */
export function useLegend({ overlay, scale }: ShownOverlay): OverlayLegend | undefined {
  const unitOf = useUnits();
  const depthUnit = useDepthUnit();

  if (!scale) return undefined;
  if (!isForecast(overlay)) return buildLegend(DEPTH, scale, depthUnit);

  const unit = unitOf(QUANTITIES[overlay].standardName);
  return unit && buildLegend(QUANTITIES[overlay], scale, unit);
}
