import { MAX_MESSAGE_LENGTH } from '@tern/shared/domain';
import { z } from 'zod';
import { id, isoTime } from './common';

const displayName = z.object({ en: z.string() });

export const unit = z.object({
  id: z.string(),
  symbol: z.string(),
  scale: z.number().describe('canonical = value * scale + offset'),
  offset: z.number(),
});

/** `GET v1/parameter-configurations` replies with a list of these, in the order they are shown. */
export const parameterConfiguration = z.object({
  standard_name: z.string(),
  name_vocabulary: z.string(),
  display_name: displayName,
  group_name: z.string(),
  canonical_unit_id: z.string(),
  preferred_metric_unit_id: z.string(),
  preferred_imperial_unit_id: z.string(),
  alerts: z.object({ threshold_min: z.number().nullable(), threshold_max: z.number().nullable() }),
  units: z.array(unit),
  submerged: z.literal(true).optional().describe('Set on what is measured at a depth'),
  sense: z.enum(['from', 'toward']).optional().describe('Set on directions'),
  direction_standard_name: z.string().optional().describe('The direction that goes with this size'),
  parent_standard_name: z.string().optional().describe('Set on meta readings'),
});
export type ParameterConfiguration = z.infer<typeof parameterConfiguration>;

/** `GET v1/parameter-configurations/groups` replies with a list of these. */
export const parameterGroup = z.object({
  group_name: z.string(),
  display_name: displayName,
  parameter_standard_names: z.array(z.string()),
  hidden: z.boolean().describe('Not offered as a category'),
  icon: z.string().describe('A Lucide icon name'),
  selectedColor: z.string(),
  unSelectedColor: z.string(),
});
export type ParameterGroup = z.infer<typeof parameterGroup>;

/** `GET v1/parameters[?platformId=]` replies with a list of these. */
export const parameter = z.object({
  parameter_id: id,
  platform_id: id,
  parameter_name: z.string(),
  standard_name: z.string(),
  name_vocabulary: z.string(),
  depth: z
    .number()
    .nullable()
    .describe('Metres, positive down. Null in the air, and when profiling.'),
  profiling: z.boolean(),
  hide_in_ui: z.boolean(),
  parent_parameter_id: id.nullable(),
});
export type Parameter = z.infer<typeof parameter>;

/** `GET v1/parameters/{id}/messages` replies with a list of these. */
export const parameterMessage = z.object({
  parameter_message_id: id,
  parameter_id: id,
  message: z.string(),
  created_at: isoTime,
});
export type ParameterMessage = z.infer<typeof parameterMessage>;

/** The body of `PUT v1/parameters/{id}`. */
export const parameterChange = z.strictObject({ hide_in_ui: z.boolean() });

/** The body of `POST v1/parameters/{id}/messages`. */
export const newParameterMessage = z.object({
  message: z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(MAX_MESSAGE_LENGTH, `must be at most ${MAX_MESSAGE_LENGTH} characters`)
    .refine(
      (text) => !/(?![\t\n\r])[\p{Cc}\p{Cs}]/u.test(text),
      'must not hold control characters',
    ),
});
