import { z } from 'zod';
import { flag } from './common';

/** Ingest reads this far around every new reading, so it has to be bounded. */
const LONGEST_FLAT_SECONDS = 7 * 86_400;

const span = z.tuple([z.number(), z.number()]);
const amount = z.number().min(0);
const seconds = z.number().positive().max(LONGEST_FLAT_SECONDS, 'must be at most 7 days');

const grossRangeTest = z
  .strictObject({ fail_span: span, suspect_span: span.optional() })
  .refine(
    ({ fail_span, suspect_span = [] }) =>
      suspect_span.every((end) => end >= Math.min(...fail_span) && end <= Math.max(...fail_span)),
    { path: ['suspect_span'], error: 'must lie inside fail_span' },
  );
export type GrossRangeTest = z.infer<typeof grossRangeTest>;

function failsLater<Key extends string>(
  suspect: Key,
): z.core.$ZodCheck<Partial<Record<Key | 'fail_threshold', number>>> {
  return z.refine((test) => (test.fail_threshold || Infinity) >= (test[suspect] ?? 0), {
    path: ['fail_threshold'],
    error: `must not be below ${suspect}`,
  });
}

const spikeTest = z
  .strictObject({
    suspect_threshold: amount.optional(),
    fail_threshold: amount.optional(),
    method: z.enum(['average', 'differential']).optional().describe("'average' unless given"),
  })
  .check(failsLater('suspect_threshold'));
export type SpikeTest = z.infer<typeof spikeTest>;

const perSecond = z.number().positive().describe('Canonical units a second');
const rateOfChangeTest = z
  .strictObject({ threshold: perSecond, fail_threshold: perSecond.optional() })
  .check(failsLater('threshold'));
export type RateOfChangeTest = z.infer<typeof rateOfChangeTest>;

const flatLineTest = z
  .strictObject({
    suspect_threshold: seconds.describe('Seconds'),
    fail_threshold: seconds.optional().describe('Seconds'),
    tolerance: amount,
  })
  .check(failsLater('suspect_threshold'));
export type FlatLineTest = z.infer<typeof flatLineTest>;

export const qartodLimits = z
  .object({
    gross_range_test: grossRangeTest.optional(),
    spike_test: spikeTest.optional(),
    rate_of_change_test: rateOfChangeTest.optional(),
    flat_line_test: flatLineTest.optional(),
  })
  .describe('In the canonical unit. A test that is left out is not run.');
export type QartodLimits = z.infer<typeof qartodLimits>;

export const qartodConfiguration = z
  .record(z.string(), z.record(z.string(), qartodLimits))
  .describe('By vocabulary, then standard name');
export type QartodConfiguration = z.infer<typeof qartodConfiguration>;

export const qartodOverride = z
  .strictObject({
    gross_range_test: grossRangeTest.nullish(),
    spike_test: spikeTest.nullish(),
    rate_of_change_test: rateOfChangeTest.nullish(),
    flat_line_test: flatLineTest.nullish(),
  })
  .describe('A test that is given replaces its default, and null turns it off');
export type QartodOverride = z.infer<typeof qartodOverride>;

export const qartodOverrides = z.record(z.string(), qartodOverride).describe('By standard name');
export type QartodOverrides = z.infer<typeof qartodOverrides>;

export const qartodResult = z.object({
  test: z.enum([
    'gross_range_test_quality_flag',
    'spike_test_quality_flag',
    'rate_of_change_test_quality_flag',
    'flat_line_test_quality_flag',
  ]),
  result: flag,
});
export type QartodResult = z.infer<typeof qartodResult>;
