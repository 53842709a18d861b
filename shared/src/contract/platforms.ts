import {
  COLLECTION_STATUSES,
  HEADLINES,
  PLATFORM_EVENTS,
  PLATFORM_TYPES,
  type Headline,
} from '@tern/shared/domain';
import { z } from 'zod';
import {
  dateOnlyTimes,
  epochSeconds,
  flag,
  id,
  idList,
  idParam,
  isoTime,
  latitude,
  lineOfText,
  longitude,
} from './common';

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
  date_only: dateOnlyTimes,
  marker_icon: z.string().optional().describe("Its group's icon, under v1/marker-icons/"),
  readings: z
    .partialRecord(z.enum(Object.keys(HEADLINES) as Headline[]), headlineReading)
    .describe(
      'The latest of each headline parameter, of any age, unless it failed quality control',
    ),
});
export type PlatformMarker = z.infer<typeof platformMarker>;

/** `GET v1/platforms/{id}/events` replies with a list of these, newest first. */
export const platformEventRecord = z.object({
  platform_event_id: id,
  event: platformEvent,
  collection_status: collectionStatus,
  event_time: isoTime,
  description: z.string().nullable(),
});
export type PlatformEventRecord = z.infer<typeof platformEventRecord>;

/** `GET v1/obs-dataset-summaries[?obsDatasetId=&platformId=]` replies with a list of these. */
export const obsDatasetSummary = z.object({
  ...identity,
  organization_name: z.string(),
  summary: z.string().nullable(),
  is_public: z.boolean().describe('False until a site admin verifies the owning group'),
  last_updated: epochSeconds.nullable(),
  date_only: dateOnlyTimes,
  created_at: isoTime,
  ndbc_id: z.string().nullable(),
  ndbc_sharing: z.boolean(),
  ncei_archiving: z.boolean(),
  deployment_site: z.object({ latitude, longitude, body_of_water: z.string().nullable() }),
  obs_dataset_message: z.object({ obs_dataset_messages_id: id, message: z.string() }).nullable(),
  obs_dataset_partners: z.array(
    z.object({
      partner: z.object({
        partner_id: id,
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
      picture_url: z.string().nullable(),
      platform_event: platformEventRecord
        .extend({ last_updated_parameter_in_hours: z.number().nullable() })
        .nullable(),
    }),
  }),
});
export type ObsDatasetSummary = z.infer<typeof obsDatasetSummary>;

/** `GET v1/obs-datasets[?orgId=]` replies with a list of these. */
export const obsDataset = platformMarker.omit({ marker_icon: true, readings: true });
export type ObsDataset = z.infer<typeof obsDataset>;

/** `GET v1/obs-datasets.geojson[?orgId=]` */
export const obsDatasetCollection = z.object({
  type: z.literal('FeatureCollection'),
  features: z.array(
    z.object({
      type: z.literal('Feature'),
      geometry: z.object({ type: z.literal('Point'), coordinates: z.tuple([longitude, latitude]) }),
      properties: obsDataset.omit({ longitude: true, latitude: true }).extend({
        last_updated_parameter_in_hours: z.number().nullable(),
        platform: z.object({ external_id_type: z.string().nullable() }),
        parameters: z.array(z.object({ name_vocabulary: z.string(), standard_name: z.string() })),
      }),
    }),
  ),
});
export type ObsDatasetCollection = z.infer<typeof obsDatasetCollection>;

/** `GET v1/obs-datasets/{id}/metadata` replies with a list of these. */
export const metadataAttribute = z.object({
  attribute_name: z.string(),
  attribute_value: z.string(),
});
export type MetadataAttribute = z.infer<typeof metadataAttribute>;

/** `GET v1/organizations` replies with a list of these. */
export const organization = z.object({
  organization_id: id,
  name: z.string(),
  description: z.string().nullable().describe('HTML'),
  url: z.string().nullable(),
  verified: z.boolean().describe("A group's platforms are public only once it is verified"),
  verification_requested: z.boolean(),
  member_count: z.number().int(),
});
export type Organization = z.infer<typeof organization>;

/** The body of `POST v1/platforms`. */
export const newPlatform = z.object({
  org_platform_id: z
    .string()
    .regex(
      /^[A-Za-z0-9][\w.-]{0,63}$/,
      'must be 1 to 64 letters, digits, dots, hyphens or underscores, starting with a letter or digit',
    )
    .describe('Unique in any case. /{org_platform_id} opens the platform.'),
  platform_name: lineOfText(200),
  platform_type: platformType,
  latitude,
  longitude,
  organization_id: id
    .optional()
    .describe("By default your only group, or for a site admin the site's home organization"),
  platform_event: z
    .enum(['activated', 'testing'])
    .nullable()
    .optional()
    .describe('Its first event, dated now. By default activated, and with null it has none.'),
});
export type NewPlatformRequest = z.infer<typeof newPlatform>;

export const createdPlatform = z.object({ platform_id: id, obs_dataset_id: id });
export type CreatedPlatform = z.infer<typeof createdPlatform>;

/** The query of every call that lists platforms. */
export const fleetQuery = z.object({
  orgId: idParam.optional().describe("Only this group's"),
  obsDatasetId: idList.optional().describe('Only these datasets, with commas between'),
  platformId: idList.optional().describe('Only these platforms, with commas between'),
});
