import { z } from 'zod';
import { epochSeconds, id, qualifier } from './common';

const figure = z
  .object({ value: z.number(), qualifier: qualifier.nullable() })
  .nullable()
  .describe('With a qualifier when readings beyond a limit of detection leave only a bound');

const gaps = z.array(z.tuple([epochSeconds, epochSeconds]));

/** `GET v2/obs-summary` replies with a list of these. */
export const seriesSummary = z.object({
  obs_dataset_id: id,
  parameter_id: id,
  standard_name: z.string(),
  count: z.number().describe('Readings in the range, with those that failed'),
  failed: z.number().describe('Readings that failed quality control, and are in no figure'),
  minimum: figure,
  mean: figure,
  maximum: figure,
  deepest: z.number().nullable().describe('Metres, of a profiling parameter'),
});
export type SeriesSummary = z.infer<typeof seriesSummary>;

/** `GET v2/obs-rose`. */
export const windRose = z.object({
  counts: z
    .array(z.array(z.number()))
    .describe('16 sectors clockwise from north. In each, speeds of [0, 1), [1, 2) … 7+ m/s.'),
  calm: z.number().describe('Readings with no speed, and so no direction'),
});
export type WindRose = z.infer<typeof windRose>;

/** `GET v2/obs-grid`. */
export const depthGrid = z.object({
  timestamps: z.array(epochSeconds),
  depths: z.array(z.number()).describe('Metres, shallowest first'),
  values: z.array(z.array(z.number().nullable())).describe('For each depth, the mean at each time'),
  gaps: gaps.describe('Where no depth has a reading'),
});
export type DepthGrid = z.infer<typeof depthGrid>;

/** `GET v2/obs-years`. Every time is moved to the same date within the range that was asked for. */
export const otherYears = z.object({
  years: z
    .array(
      z.object({
        year: z.number().describe('In which the middle of its stretch lies'),
        years_back: z.number().describe('How many years before the range it is'),
        timestamps: z.array(epochSeconds),
        values: z.array(z.number()),
        gaps,
      }),
    )
    .describe('Newest first'),
  usual: z
    .array(
      z.object({ timestamp: epochSeconds, low: z.number(), high: z.number(), years: z.number() }),
    )
    .describe(
      'For each day that two or more years cover: the 10th to 90th percentile of hourly means within three days of it',
    ),
});
export type OtherYears = z.infer<typeof otherYears>;
