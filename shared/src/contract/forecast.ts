import { FORECAST_LAYERS, GREAT_LAKES } from '@tern/shared/domain';
import { z } from 'zod';
import { epochSeconds, latitude, longitude } from './common';

const lake = z.enum(GREAT_LAKES);
const simulated = z.boolean().describe("The demo's, and no model's");
const issuedAt = epochSeconds.describe("The model run's cycle. Its age is the time since then.");
const isOld = z.boolean().describe('Newer runs should have come by now');
const series = z.array(z.number().nullable());
const extent = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .describe('West, south, east and north, in Web Mercator meters');

export const forecastFrame = z.object({
  time: epochSeconds.describe('An even hour, UTC'),
  run: z.string().describe("Names the run in its files' paths"),
  issued_at: issuedAt,
  layers: z.array(z.enum(FORECAST_LAYERS)),
});
export type ForecastFrame = z.infer<typeof forecastFrame>;

export const forecastLake = z.object({
  lake,
  model: z.string().describe("NOAA's name for the model"),
  extent,
  issued_at: issuedAt.describe('Of its newest run'),
  is_old: isOld,
  frames: z.array(forecastFrame).describe('Oldest first, each from the newest run that has it'),
});
export type ForecastLake = z.infer<typeof forecastLake>;

export const forecastIndex = z.object({
  simulated,
  lakes: z.array(forecastLake).describe('A lake with no frames is left out'),
});
export type ForecastIndex = z.infer<typeof forecastIndex>;

/** `{lake}-wind.json` and `{lake}-water.json`: how to read the PNG of the same name. */
export const flowTexture = z.object({
  source: z.string(),
  date: z.string(),
  width: z.number(),
  height: z.number(),
  extent,
  uMin: z.number(),
  uMax: z.number(),
  vMin: z.number(),
  vMax: z.number(),
});
export type FlowTexture = z.infer<typeof flowTexture>;

function degrees(limit: number): z.ZodType<number, string> {
  const error = `must be a number from -${limit} to ${limit}`;

  return z
    .string()
    .regex(/^-?\d+(\.\d+)?$/, error)
    .transform(Number)
    .pipe(z.number().min(-limit, error).max(limit, error));
}

export const forecastPointQuery = z.object({ latitude: degrees(90), longitude: degrees(180) });

export const forecastPoint = z.object({
  latitude,
  longitude,
  simulated,
  lake: lake.nullable().describe('Null, with no times, where no model has water'),
  issued_at: issuedAt.nullable(),
  is_old: isOld,
  timestamps: z.array(epochSeconds).describe('Oldest first. An hour with no frame is left out.'),
  values: z
    .object({
      sea_water_temperature: series,
      sea_water_speed: series,
      sea_water_velocity_to_direction: series,
      wind_speed: series,
      wind_from_direction: series,
    })
    .describe('At the surface, by standard name, in kelvin, meters a second and degrees'),
});
export type ForecastPoint = z.infer<typeof forecastPoint>;
export type ForecastQuantity = keyof ForecastPoint['values'];

export const modelError = z.object({
  count: z.number().describe('The frames that had a reading within half an hour'),
  mean_absolute: z.number(),
  bias: z.number().describe('The mean of model less reading. Clockwise is positive.'),
});
export type ModelError = z.infer<typeof modelError>;

export const parameterForecast = z.object({
  status: z
    .enum(['available', 'not_modeled', 'unavailable'])
    .describe(
      '`not_modeled`: the models do not give this parameter or depth, or the platform moves. `unavailable`: no run has it at this position.',
    ),
  simulated,
  issued_at: issuedAt.nullable(),
  is_old: isOld,
  timestamps: z.array(epochSeconds),
  values: series.describe("In the parameter's canonical unit"),
  error: modelError
    .nullable()
    .describe('Over the last 24 hours, as a difference in that unit. Null with no readings.'),
});
export type ParameterForecast = z.infer<typeof parameterForecast>;

export const forecastImport = z.object({
  paths: z.array(z.string().min(1)).min(1).describe("NetCDF files on the server's own disk"),
  issued_at: z.iso
    .datetime({ offset: true, error: 'must be a time such as 2026-07-01T06:00:00Z' })
    .optional(),
});

export const forecastImportResult = z.object({
  runs: z.array(
    z.object({
      model: z.string(),
      lakes: z.array(lake),
      issued_at: issuedAt,
      frames: z.array(forecastFrame.pick({ time: true, layers: true })),
    }),
  ),
  skipped_steps: z.number().describe('Steps that are not on an even hour, or repeat one'),
});
export type ForecastImportResult = z.infer<typeof forecastImportResult>;

export const forecastImportProgress = z.object({ done: z.number(), total: z.number() });
export type ForecastImportProgress = z.infer<typeof forecastImportProgress>;
