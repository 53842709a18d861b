import {
  COLLECTION_STATUSES,
  HEADLINES,
  PLATFORM_EVENTS,
  PLATFORM_TYPES,
  type Headline,
} from '@tern/shared/domain';
import { z } from 'zod';
import { epochSeconds, flag, id, isoTime, latitude, longitude } from './common';

export const platformType = z.enum(PLATFORM_TYPES);
export const platformEvent = z.enum(PLATFORM_EVENTS);
export const collectionStatus = z.enum(COLLECTION_STATUSES);

const identity = {
  obs_dataset_id: id,
  org_platform_id: z.string(),
  platform_name: z.string(),
  organization_id: id,
};

export const headlineReading = z
  .tuple([id, epochSeconds, z.number(), flag, z.number().nullable()])
  .describe('[parameter_id, timestamp, canonical value, qartod, usual interval in seconds]');
export type HeadlineReading = z.infer<typeof headlineReading>;

/** `GET v1/platform-markers` replies with a list of these: all that the map and the table need. */
export const platformMarker = z.object({
  ...identity,
  platform_id: id,
  platform_type: platformType,
  platform_event: platformEvent.nullable(),
  body_of_water: z.string().nullable(),
  longitude,
  latitude,
  last_updated: epochSeconds.nullable(),
  readings: z
    .partialRecord(z.enum(Object.keys(HEADLINES) as Headline[]), headlineReading)
    .describe(
      'The latest of each headline parameter, of any age, unless it failed quality control',
    ),
});
export type PlatformMarker = z.infer<typeof platformMarker>;

export const platformEventRecord = z.object({
  platform_event_id: id,
  event: platformEvent,
  collection_status: collectionStatus,
  event_time: isoTime,
  description: z.string().nullable(),
});

/** `GET v1/obs-dataset-summaries[?obsDatasetId=&platformId=]` replies with a list of these. */
export const obsDatasetSummary = z.object({
  ...identity,
  organization_name: z.string(),
  summary: z.string().nullable(),
  is_public: z.boolean().describe('False until a site admin verifies the owning group'),
  last_updated: epochSeconds.nullable(),
  ndbc_id: z.string().nullable(),
  ndbc_sharing: z.boolean(),
  ncei_archiving: z.boolean(),
  deployment_site: z.object({ latitude, longitude, body_of_water: z.string().nullable() }),
  obs_dataset_message: z.object({ obs_dataset_messages_id: id, message: z.string() }).nullable(),
  obs_dataset_partners: z.array(
    z.object({
      partner: z.object({
        name: z.string(),
        url: z.string().nullable(),
        s3_path: z.string().nullable(),
      }),
    }),
  ),
  obs_dataset_platform_assignment: z.object({
    platform_id: id,
    platform: z.object({
      platform_id: id,
      platform_type: platformType,
      organization_id: id,
      external_id_type: z.string().nullable(),
      webcam_url: z.string().nullable(),
      platform_event: platformEventRecord
        .extend({ last_updated_parameter_in_hours: z.number().nullable() })
        .nullable(),
    }),
  }),
});
export type ObsDatasetSummary = z.infer<typeof obsDatasetSummary>;
