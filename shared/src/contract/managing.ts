import { HEALTH_DAYS, MAX_MESSAGE_LENGTH, WMO_CODE } from '@tern/shared/domain';
import { z } from 'zod';
import { epochSeconds, flag, id, idParam, latitude, lineOfText, longitude } from './common';
import { collectionStatus, platformEvent, platformType } from './platforms';

function linesOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .regex(/^(?:[^\p{Cc}\p{Cs}]|[\t\n\r])*$/u, 'must not hold control characters, such as NUL');
}

const webAddress = lineOfText(2000)
  .refine((text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text), {
    error: 'must be a web address that starts with https:// or http://',
    abort: true,
  })
  .refine((text) => {
    const { username, password } = new URL(text);
    return !username && !password;
  }, 'must not hold a user name or password, as everyone can read it');

/** The body of `POST v1/platforms/{id}/events`. */
export const newPlatformEvent = z.object({
  event: platformEvent,
  collection_status: collectionStatus.optional().describe("By default the event's usual one"),
  event_time: z.iso
    .datetime({ offset: true, error: 'must be ISO 8601 with an offset, as 2026-05-09T14:20:00Z' })
    .optional()
    .describe('By default now'),
  description: linesOfText(500).optional(),
});
export type NewPlatformEvent = z.infer<typeof newPlatformEvent>;

export const platformTypeChange = z.object({ platform_type: platformType });
export const deploymentSite = z.object({ latitude, longitude });

/** The body of `PUT v1/obs-datasets/{id}`. What is left out stays as it is. */
export const obsDatasetChange = z
  .object({
    platform_name: lineOfText(200),
    org_platform_id: z.string().describe('It cannot change, as links and loggers rely on it'),
    ndbc_id: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^([A-Z0-9]{4,7})?$/, 'must be 4 to 7 letters or digits, such as 45026')
      .nullable(),
    ndbc_sharing: z.boolean().describe("The owner's consent. It needs an NDBC ID."),
    ncei_archiving: z
      .boolean()
      .describe(`The owner's consent. It needs the ${WMO_CODE} attribute.`),
    webcam_url: webAddress.nullable(),
  })
  .partial();
export type ObsDatasetChange = z.infer<typeof obsDatasetChange>;

/** The body of `POST v1/obs-datasets/{id}/metadata`. */
export const metadataChange = z
  .array(
    z.object({
      attribute_name: z
        .string()
        .regex(
          /^[A-Za-z]\w{0,63}$/,
          'must be a letter, then up to 63 letters, digits or underscores',
        ),
      attribute_value: linesOfText(5000).describe('An empty one removes the attribute'),
    }),
  )
  .max(200);

export const newPlatformMessage = z.object({
  message: linesOfText(MAX_MESSAGE_LENGTH).min(1, 'must not be empty'),
});

export const partnerFields = z.object({
  name: lineOfText(200),
  url: webAddress.nullable().default(null),
});
export type PartnerFields = z.infer<typeof partnerFields>;

export const platformHealthQuery = z.object({
  obsDatasetId: idParam,
  days: z.coerce.number().pipe(z.literal(HEALTH_DAYS, 'must be 1, 7 or 30')).default(1),
});

/** `GET v1/obs-health`. A report is a time at which any parameter has a reading, of any status. */
export const platformHealth = z.object({
  start: epochSeconds,
  end: epochSeconds,
  report_count: z.number().int(),
  expected_count: z.number().int().nullable().describe('At the usual interval, while deployed'),
  interval_seconds: z.number().nullable(),
  last_report: epochSeconds.nullable(),
  ticks: z.array(epochSeconds).describe("The reports' times, thinned to 150 or fewer"),
  gaps: z
    .array(z.tuple([epochSeconds, epochSeconds]))
    .describe('Silences of more than three usual intervals'),
  parameters: z.array(
    z.object({
      parameter_id: id,
      flags: z.array(flag).describe('The worst in each equal part of the range, oldest first'),
      doubt: z
        .object({ timestamp: epochSeconds, test: z.string() })
        .nullable()
        .describe('The test that made the newest reading suspect or failed'),
    }),
  ),
});
export type PlatformHealth = z.infer<typeof platformHealth>;
