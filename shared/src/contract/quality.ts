import { LONGEST_FLAT_SECONDS, MAX_REASON_LENGTH } from '@tern/shared/domain';
import { z } from 'zod';
import { flag, id, isoTime, lineOfText } from './common';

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
    'manual_quality_flag',
  ]),
  result: flag,
  reason: z.string().optional().describe('Why the owner marked it as bad, or a test let it off'),
});
export type QartodResult = z.infer<typeof qartodResult>;

const instant = z.iso
  .datetime({ offset: true, error: 'must be a time such as 2026-07-01T14:00:00Z' })
  .refine((text) => text >= '1900' && text < '2200', 'must be from 1900 to 2199');

/** The body of `POST v1/platforms/{id}/bad-ranges`. */
export const newBadRange = z
  .strictObject({
    parameter_id: id.nullish().describe('Without it, every parameter of the platform'),
    start_time: instant,
    end_time: instant.nullish().describe('It is included. Without it, the range goes on.'),
    reason: lineOfText(MAX_REASON_LENGTH).describe('It is public'),
  })
  .refine(({ start_time, end_time }) => !(Date.parse(end_time ?? '') < Date.parse(start_time)), {
    path: ['end_time'],
    error: 'must not be before the start',
  });
export type NewBadRange = z.infer<typeof newBadRange>;

/** The body of `PATCH v1/platforms/{id}/bad-ranges/{rangeId}`. */
export const badRangeEnd = z.strictObject({ end_time: instant });

/** `GET v1/platforms/{id}/bad-ranges` replies with a list of these, latest first. */
export const badRange = z.object({
  bad_range_id: id,
  platform_id: id,
  parameter_id: id.nullable().describe('Null for the whole platform'),
  start_time: isoTime,
  end_time: isoTime.nullable().describe('Null while it goes on'),
  reason: z.string(),
  created_at: isoTime,
});
export type BadRange = z.infer<typeof badRange>;
