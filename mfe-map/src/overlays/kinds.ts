import type { Overlay } from '../view/map-state';

/** Those that come from the lake models, and so have a time. */
export const FORECAST_OVERLAYS = [
  'surface_water_temperature',
  'water_current',
  'wind_current',
] as const satisfies Overlay[];
export type ForecastOverlay = (typeof FORECAST_OVERLAYS)[number];

export const OVERLAY_LABELS: Record<Overlay, string> = {
  surface_water_temperature: 'Water Temp',
  water_current: 'Water Current',
  wind_current: 'Wind Speed',
  omics: '’Omics',
  bathy: 'Bathymetry',
};

export function isForecast(overlay: Overlay | null): overlay is ForecastOverlay {
  return FORECAST_OVERLAYS.some((one) => one === overlay);
}
