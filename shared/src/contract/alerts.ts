import { HEALTH_EVENT_KINDS, THRESHOLD_EVENT_KINDS } from '@tern/shared/domain';
import { z } from 'zod';
import {
  epochSeconds,
  id,
  idParam,
  isoTime,
  latitude,
  lineOfText,
  longitude,
  qualifier,
} from './common';

const limit = z.number().describe("In the parameter's canonical unit, at full precision");

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone: name }));
  } catch {
    return false;
  }
}

export const timeZone = z
  .string()
  .max(100)
  .refine(isTimeZone, 'must be a time zone, such as America/Detroit');

/** What a browser knows, and mail and SMS need where the user has set no preference. */
const locale = {
  time_zone: timeZone
    .optional()
    .describe('For the times in mail and SMS, unless the user prefers UTC'),
  language: z
    .string()
    .regex(/^[\w-]{1,35}$/, 'must be a language tag, such as en-US')
    .optional()
    .describe('Picks the units in mail and SMS, until the user has chosen some'),
};

/** The body of `POST v1/obs-alerts`. */
export const newAlert = z.object({
  obs_dataset_id: id,
  name: lineOfText(100).optional().describe("By default '{parameter name} Threshold'"),
  parameter_standard_name: lineOfText(200),
  parameter_name_vocabulary: lineOfText(100).optional(),
  parameter_depth: z.number().nullish().describe('Needed where it is measured at several depths'),
  alert_type: z.literal('threshold').optional(),
  obs_threshold_alert_configuration: z
    .strictObject({ min_threshold: limit.nullish(), max_threshold: limit.nullish() })
    .refine(
      ({ min_threshold: min, max_threshold: max }) => (min ?? max ?? null) !== null,
      'At least one threshold value is required',
    )
    .refine(
      ({ min_threshold: min, max_threshold: max }) => (max ?? Infinity) >= (min ?? -Infinity),
      'Max threshold cannot be less than min threshold value',
    ),
  ...locale,
});
export type NewAlert = z.infer<typeof newAlert>;

/** The body of `PUT v1/obs-alerts/{id}`. */
export const alertName = z.object({ name: lineOfText(100) });

const limits = { min_threshold: limit.nullable(), max_threshold: limit.nullable() };

/** `GET v1/obs-alerts` replies with a list of these, newest first. */
export const obsAlert = z.object({
  obs_alert_id: id,
  name: z.string(),
  alert_type: z.literal('threshold'),
  obs_dataset_id: id,
  platform_name: z.string().nullable().describe('Null while `unavailable`'),
  parameter_id: id.nullable().describe('Null while `unavailable`'),
  parameter_name: z.string(),
  parameter_standard_name: z.string(),
  parameter_name_vocabulary: z.string(),
  parameter_depth: z.number().nullable(),
  obs_threshold_alert_configuration: z.object(limits),
  state: z
    .enum(['watching', 'above', 'below', 'silent', 'failing', 'unavailable'])
    .describe('`above` and `below` last until the all clear. The last three cannot warn.'),
  acknowledged: z.boolean().describe('False while one of its events is not'),
  created_at: isoTime,
});
export type ObsAlert = z.infer<typeof obsAlert>;

export const alertEvent = z.object({
  obs_alert_event_id: id,
  obs_alert_id: id.nullable().describe('Null for platform health, and once the alert is deleted'),
  alert_name: z.string().nullable(),
  alert: z.enum([...THRESHOLD_EVENT_KINDS, ...HEALTH_EVENT_KINDS]),
  alert_time: isoTime.describe('When it was raised'),
  acknowledged: z.boolean(),
  obs_dataset_id: id,
  platform_name: z.string().nullable().describe('Null for `sensor_unavailable`'),
  parameter_id: id.nullable(),
  parameter_name: z.string().nullable(),
  parameter_standard_name: z.string().nullable(),
  parameter_name_vocabulary: z.string().nullable(),
  parameter_depth: z.number().nullable(),
  value: z.number().nullable().describe('In the canonical unit. For `off_station`, meters away.'),
  qualifier: qualifier.nullish(),
  timestamp: epochSeconds.nullable().describe("The reading's time, or when readings began to fail"),
  date_only: z.boolean().describe('The sample had no time of day'),
  ...limits,
  unconfirmed: z.boolean().describe('The reading was suspect'),
  reminder: z.boolean().describe('The limit has stayed passed since an earlier event'),
  simulated: z.boolean(),
});
export type AlertEvent = z.infer<typeof alertEvent>;

export const alertEventsFilter = z.object({
  alertStatus: z.enum(['active', 'all']).default('all').describe('`active` is unacknowledged'),
  limit: z.coerce.number().int().min(1).max(500).default(100),
  before: idParam.optional().describe('Only events with a lower id: the next page'),
});
export type AlertEventsFilter = z.infer<typeof alertEventsFilter>;

/** `GET v1/obs-alert-events` */
export const alertEvents = z.object({
  events: z.array(alertEvent).describe('Newest first'),
  total: z.number().describe('How many match, whatever `limit` and `before` are'),
});
export type AlertEvents = z.infer<typeof alertEvents>;

/** The body of `PATCH v1/obs-alert-event-acknowledgements`. */
export const acknowledgement = z
  .strictObject({
    obs_alert_event_ids: z.array(id).max(500).optional(),
    all: z.literal(true).optional(),
  })
  .refine(
    (body) => (body.all ?? false) === (body.obs_alert_event_ids === undefined),
    'must have either obs_alert_event_ids or all',
  );
export type Acknowledgement = z.infer<typeof acknowledgement>;

/** The caller's choices for one platform. A check that is null or false is off. */
export const healthAlerts = z.object({
  silent_after_seconds: z.number().int().min(600).max(31_622_400).nullable().default(null),
  failing_sensors: z.boolean().default(false),
  min_battery_volts: z.number().positive().max(1000).nullable().default(null),
  station: z
    .strictObject({ latitude, longitude, radius_meters: z.number().min(10).max(1_000_000) })
    .nullable()
    .default(null)
    .describe('The circle that it should stay in'),
});
export type HealthAlerts = z.infer<typeof healthAlerts>;

/** The body of `PUT v1/obs-datasets/{id}/health-alerts`. */
export const healthAlertsChange = z.strictObject({ ...healthAlerts.shape, ...locale });
export type HealthAlertsChange = z.infer<typeof healthAlertsChange>;
