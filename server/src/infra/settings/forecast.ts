import { bytes, wholeNumber } from './fields';

/** The lake models' forecasts, and bathymetry. */
export const FORECAST_SETTINGS = {
  glofsForecastHours: wholeNumber(2, 120).default(120),
  forecastRetentionDays: wholeNumber(1, 30).default(4),
  bathymetryCacheBytes: bytes.default(32 * 1024 * 1024),
  maxBathymetryCells: wholeNumber(100).default(16_000_000),
};
