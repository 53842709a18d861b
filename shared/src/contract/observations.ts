import { z } from 'zod';
import { epochSeconds, flag, id, qualifier } from './common';

export const latestObservation = z.object({
  timestamp: epochSeconds,
  value: z.number(),
  qartod: flag,
  qualifier: qualifier.optional(),
  depth: z.number().optional().describe("A profiling parameter's readings carry their own"),
});
export type LatestObservation = z.infer<typeof latestObservation>;

/** `GET v2/obs-latest[?obsDatasetId=&collectionStatus=]` replies with a list of these. */
export const latestObservations = z.object({
  obs_dataset_id: id,
  parameters: z.array(
    z.object({
      parameter_id: id,
      interval_seconds: z.number().nullable().describe('The usual time between readings'),
      observations: z.array(latestObservation),
    }),
  ),
});
export type LatestObservations = z.infer<typeof latestObservations>;

const byParameter = <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> =>
  z.record(z.string(), value);

/** `GET v2/obs` replies with a list of these. Its dates are UTC days or ISO instants. */
export const observationSeries = z.object({
  obs_dataset_id: id,
  timestamps: z.array(epochSeconds),
  parameter_obs: z.object({
    values: byParameter(z.array(z.number().nullable())),
    qartod: byParameter(z.array(flag.nullable())).optional().describe('With includeQartod=true'),
    qualifiers: byParameter(z.array(qualifier.nullable()))
      .optional()
      .describe('Only for parameters that have one in this reply'),
    depths: byParameter(z.array(z.number().nullable()))
      .optional()
      .describe('Only for profiling parameters'),
  }),
  units: byParameter(z.string()),
  gaps: byParameter(z.array(z.tuple([epochSeconds, epochSeconds]))).describe(
    'The readings either side of each hole of more than three usual intervals, found before thinning',
  ),
});
export type ObservationSeries = z.infer<typeof observationSeries>;
