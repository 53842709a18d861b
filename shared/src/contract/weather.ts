import { z } from 'zod';
import { epochSeconds, latitude, longitude } from './common';

const measure = (unit: string): z.ZodNullable<z.ZodNumber> => z.number().nullable().describe(unit);

/** Keyed by standard name, in canonical units, so that they convert as readings do. */
const conditions = {
  summary: z.string().nullable().describe("Such as 'Mostly Cloudy'"),
  air_temperature: measure('Kelvin'),
  wind_speed: measure('m/s'),
  wind_speed_of_gust: measure('m/s'),
  wind_from_direction: measure('Degrees'),
  sea_surface_wave_significant_height: measure('Metres'),
  sea_surface_wave_period_at_variance_spectral_density_maximum: measure('Seconds'),
  sea_surface_wave_from_direction: measure('Degrees'),
  cloud_cover: measure('Percent'),
  precipitation_probability: measure('Percent'),
};

export const forecastHour = z.object({ timestamp: epochSeconds, ...conditions });
export type ForecastHour = z.infer<typeof forecastHour>;

export const forecastPeriod = z
  .object({
    name: z.string().describe("Such as 'Tonight' or 'Saturday'"),
    start: epochSeconds,
    end: epochSeconds,
    is_daytime: z.boolean(),
    details: z.string().nullable().describe("The forecaster's words, in US units. Only on land."),
    ...conditions,
  })
  .describe("A day's high or a night's low, with the highest wind, waves and chance of rain");
export type ForecastPeriod = z.infer<typeof forecastPeriod>;

export const weatherWarning = z.object({
  id: z.string(),
  event: z.string().describe("Such as 'Gale Warning'"),
  kind: z.enum(['marine', 'beach', 'weather']),
  applies_to: z.enum(['position', 'nearby_water', 'nearby_shore']),
  severity: z.enum(['extreme', 'severe', 'moderate', 'minor', 'unknown']),
  headline: z.string().nullable(),
  description: z.string().nullable(),
  instruction: z.string().nullable(),
  area: z.string().nullable(),
  sender: z.string().nullable(),
  starts: epochSeconds.nullable().describe('When the hazard begins, which may be ahead'),
  ends: epochSeconds.nullable(),
});
export type WeatherWarning = z.infer<typeof weatherWarning>;

const unavailable = z.object({
  status: z.literal('unavailable'),
  reason: z.enum(['outage', 'not_covered', 'feed_off']),
  message: z.string().describe('A sentence to show in its place'),
});
export type WeatherGap = z.infer<typeof unavailable>;

export const weatherForecast = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('available'),
    issued_at: epochSeconds.nullable(),
    is_stale: z.boolean().describe('True if a newer one could not be fetched'),
    time_zone: z.string().describe('The zone that names the periods'),
    periods: z.array(forecastPeriod).describe('Days and nights, for up to a week'),
    hours: z.array(forecastHour).describe('From the present hour, for up to 48'),
  }),
  unavailable,
]);
export type WeatherForecast = z.infer<typeof weatherForecast>;

/** Only an available reply has `in_force`, so that a gap cannot be taken for an empty list. */
export const weatherWarnings = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('available'),
    checked_at: epochSeconds,
    in_force: z
      .array(weatherWarning)
      .describe('Most severe first. Empty means that there are none.'),
  }),
  unavailable.extend({
    last_known: z
      .array(weatherWarning)
      .optional()
      .describe('Warnings that were seen and have not run out. There may be others.'),
  }),
]);
export type WeatherWarnings = z.infer<typeof weatherWarnings>;

/** The reply of `GET v1/weather` and `GET v1/platforms/{id}/weather`. */
export const weather = z.object({
  latitude,
  longitude,
  source: z.enum(['nws', 'demo']).describe('`demo` is simulated'),
  forecast: weatherForecast,
  warnings: weatherWarnings,
});
export type Weather = z.infer<typeof weather>;

const degrees = z
  .string()
  .regex(/^-?\d{1,3}(\.\d+)?$/, 'must be decimal degrees, such as -87.25')
  .transform(Number);

export const weatherQuery = z.object({
  latitude: degrees.describe('From 40 to 50'),
  longitude: degrees.describe('From -94 to -73'),
});
