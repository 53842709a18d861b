import type { ForecastHour, ForecastPeriod, WeatherForecast } from '@tern/shared/contract';
import { HOUR_SECONDS } from '@tern/shared/domain';
import { framePeriods, summarise, type PeriodFrame } from './periods';
import { gap } from './source';

const HOURS_SHOWN = 48;
const PERIODS_SHOWN = 14;

/** A period as a forecaster wrote it. What it gives wins over what the hours add up to. */
export type WordedPeriod = PeriodFrame & Partial<ForecastPeriod>;

export interface ForecastParts {
  issuedAt: number | null;
  isStale: boolean;
  timeZone: string;
  hours: ForecastHour[];
  worded: WordedPeriod[];
}

export function emptyHour(timestamp: number): ForecastHour {
  return {
    timestamp,
    summary: null,
    air_temperature: null,
    wind_speed: null,
    wind_speed_of_gust: null,
    wind_from_direction: null,
    sea_surface_wave_significant_height: null,
    sea_surface_wave_period_at_variance_spectral_density_maximum: null,
    sea_surface_wave_from_direction: null,
    cloud_cover: null,
    precipitation_probability: null,
  };
}

/** By eighths of the sky, in words that hold by day and by night. */
export function describeSky(percent: number): string {
  if (percent <= 12.5) return 'Clear';
  if (percent <= 37.5) return 'Mostly Clear';
  if (percent <= 62.5) return 'Partly Cloudy';
  return percent <= 87.5 ? 'Mostly Cloudy' : 'Cloudy';
}

/** Leaves out what has passed. A forecast that has wholly passed is no forecast. */
export function toForecast(parts: ForecastParts, now: number): WeatherForecast {
  const hours = parts.hours.filter(({ timestamp }) => timestamp + HOUR_SECONDS > now);
  const worded = parts.worded.filter(({ end }) => end > now);
  const frames = worded.length > 0 ? worded : framePeriods(hours, parts.timeZone);

  if (frames.length === 0) return gap('forecast', 'outage');

  return {
    status: 'available',
    issued_at: parts.issuedAt,
    is_stale: parts.isStale,
    time_zone: parts.timeZone,
    periods: frames.slice(0, PERIODS_SHOWN).map((one) => ({ ...summarise(one, hours), ...one })),
    hours: hours.slice(0, HOURS_SHOWN),
  };
}
