import { z } from 'zod';
import {
  dateOnlyTimes,
  epochSeconds,
  flag,
  id,
  isoTime,
  latitude,
  longitude,
  qualifier,
} from './common';
import { platformEvent } from './platforms';
import { sampleDetails } from './samples';

const isoTimeOrDate = isoTime.describe('ISO 8601, UTC. Just the date, if the sample has no time.');

export const latestObservation = z.object({
  timestamp: epochSeconds,
  value: z.number(),
  qartod: flag,
  qualifier: qualifier.optional(),
  depth: z.number().optional().describe("A profiling parameter's readings carry their own"),
  date_only: z.literal(true).optional().describe('A sample with no time of day: use its UTC date'),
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
  date_only: dateOnlyTimes,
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
  failures: byParameter(z.array(z.tuple([epochSeconds, z.string()])))
    .optional()
    .describe(
      'With includeQartod=true: the time of each failed reading, and a test that it failed',
    ),
  units: byParameter(z.string()),
  gaps: byParameter(z.array(z.tuple([epochSeconds, epochSeconds]))).describe(
    'The readings either side of each hole of more than three usual intervals, found before thinning',
  ),
});
export type ObservationSeries = z.infer<typeof observationSeries>;

/** `GET v1/obs` replies with a list of these, newest reading first. */
export const observationHistory = z.object({
  obs_dataset_id: id,
  parameters: z.array(
    z.object({
      parameter_id: id,
      observations: z.array(latestObservation.extend({ timestamp: isoTimeOrDate })),
    }),
  ),
});
export type ObservationHistory = z.infer<typeof observationHistory>;

/** `GET v1/obs-datasets-latest` replies with a list of these. */
export const datasetLatest = z.object({
  obs_dataset_id: id,
  platform_id: id,
  last_updated: epochSeconds,
  observations: z
    .array(latestObservation.extend({ parameter_id: id, obs_timestamp: isoTimeOrDate }))
    .optional()
    .describe("With includeObservations=true: each parameter's last reading within the dates"),
  samples: z
    .array(sampleDetails)
    .optional()
    .describe('With them, at a sampling location: how the samples that they come from were taken'),
});
export type DatasetLatest = z.infer<typeof datasetLatest>;

/** `GET v1/obs-dataset-trajectories.geojson`: a line for each voyage, cut where its event changes. */
export const trajectories = z.object({
  type: z.literal('FeatureCollection'),
  features: z.array(
    z.object({
      type: z.literal('Feature'),
      geometry: z.object({
        type: z.literal('LineString'),
        coordinates: z.array(z.tuple([longitude, latitude])),
      }),
      properties: z.object({
        obs_dataset_id: id,
        platform_id: id,
        org_platform_id: z.string(),
        platform_event: platformEvent
          .nullable()
          .describe('The event in force then. In place of activated, the present one.'),
        timestamps: z.array(epochSeconds).describe('One for each position, oldest first'),
      }),
    }),
  ),
});
export type Trajectories = z.infer<typeof trajectories>;
