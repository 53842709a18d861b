import { z } from 'zod';
import { epochSeconds, flag, id, qualifier } from './common';

const meters = z.number().min(0).max(11_000);

export const sampleDetails = z.object({
  timestamp: epochSeconds,
  date_only: z.literal(true).optional().describe('It has no time of day: use its UTC date'),
  depth: z.number().nullable().describe('Metres'),
  depth_min: z.number().nullable().describe('The top of the water that was drawn, in meters'),
  depth_max: z.number().nullable().describe('Its bottom, in meters'),
  size_frac_up: z.number().nullable().describe("The filter's pore size, in micrometres"),
});
export type SampleDetails = z.infer<typeof sampleDetails>;

/** `GET v1/obs-datasets/{id}/samples` replies with a list of these, oldest first. */
export const sample = sampleDetails.extend({
  results: z
    .record(
      z.string(),
      z.object({
        parameter_id: id,
        value: z.number(),
        qartod: flag,
        qualifier: qualifier.optional(),
      }),
    )
    .describe('By standard name. Abundances are in percent, counts in cells/mL, toxins in µg/L.'),
});
export type Sample = z.infer<typeof sample>;

/** `GET v1/omics-sites`: the newest sample of each sampling location, within the dates. */
export const omicsSites = z.object({
  program: z
    .object({ organization_id: id, name: z.string() })
    .nullable()
    .describe("The group that runs the site's sampling program, if it took any of these"),
  sites: z.array(z.object({ obs_dataset_id: id, organization_id: id, sample })),
});
export type OmicsSites = z.infer<typeof omicsSites>;

/** The body of `PUT v1/obs-datasets/{id}/samples`. */
export const sampleDetailsPush = z.object({
  samples: z.array(
    z
      .strictObject({
        timestamp: z
          .union([z.number(), z.string()], 'must be epoch seconds, ISO 8601 or a date')
          .describe('That of its readings. A date alone stands for readings sent at noon UTC.'),
        depth: meters.nullish(),
        depth_min: meters.nullish(),
        depth_max: meters.nullish(),
        size_frac_up: z.number().positive().nullish(),
      })
      .refine((one) => (one.depth_min ?? 0) <= (one.depth_max ?? Infinity), {
        path: ['depth_max'],
        error: 'is less than depth_min',
      }),
  ),
});
export type SampleDetailsPush = z.infer<typeof sampleDetailsPush>;
